; r.Get("/{id}", show)
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @verb)
   arguments: (argument_list . (_) @key . (_) @value .)) @provide
  (#any-of? @verb "Get" "Post" "Put" "Patch" "Delete" "Head" "Options" "Connect" "Trace")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#spell! @verb)
  (#set! space "url"))
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @key . (_) @value .)) @provide
  (#any-of? @_method "Handle" "HandleFunc")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#set! space "url"))

; r.Method("GET", "/{id}", show)
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @verb . (_) @key . (_) @value .)) @provide
  (#any-of? @_method "Method" "MethodFunc")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#replace! @verb "^http[.]Method|\"" "")
  (#set! space "url"))

; r.Route("/songs", func(r chi.Router) { ... })
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @key . (func_literal) @within)) @group
  (#any-of? @_method "Route")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#set! space "url"))

; r.Route("/songs", songRoutes), r.Mount("/office", officeRouter()), r.Group(adminRoutes)
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @key . [(identifier) (selector_expression) (call_expression)] @value)) @mount
  (#any-of? @_method "Route" "Mount")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#set! space "url"))
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . [(identifier) (selector_expression)] @value)) @mount
  (#any-of? @_method "Group")
  (#comes-from? @receiver "github.com/go-chi/chi")
  (#set! space "url"))

; A handler that is written in place is a symbol, named after its route.
((call_expression
   function: (selector_expression field: (_) @_method)
   arguments: (argument_list . (interpreted_string_literal (_) @_url) (func_literal) @def.function @value .))
  (#any-of? @_method "Get" "Post" "Put" "Patch" "Delete" "Head" "Options")
  (#match? @_url "^([A-Z]+ +)?/")
  (#inflect! @_method "upper")
  (#replace! @_method "^HANDLEFUNC$" "")
  (#spell! @name @_method " " @_url)
  (#replace! @name "^ " ""))
