; defineAsyncComponent(() => import("./Shelf.vue")), and a route's component: () => import("./Shelf.vue")
((arrow_function
   "=>" @member
   body: (call_expression function: (import) arguments: (arguments . (string) @_file)) @receiver)
  (#match? @_file "[.]vue.$")
  (#spell! @member "default"))
