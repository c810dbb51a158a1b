; defineAsyncComponent(() => import("./Shelf.vue")), and a route's component: () => import("./Shelf.vue")
((arrow_function
   "=>" @member
   body: (call_expression function: (import) arguments: (arguments . (string) @_file)) @receiver)
  (#match? @_file "[.]vue.$")
  (#spell! @member "default"))

; app.component("jar-label", JarLabel) serves every template.
((call_expression
   function: (member_expression property: (_) @_method)
   arguments: (arguments . (string (string_fragment) @key) . (identifier) @value .)) @provide
  (#eq? @_method "component")
  (#inflect! @key "pascal")
  (#set! space "vue-component"))
