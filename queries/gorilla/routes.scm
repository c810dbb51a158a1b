; r.HandleFunc("/items/{id}", show)
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @key . (_) @value .)) @provide
  (#any-of? @_method "Handle" "HandleFunc")
  (#comes-from? @receiver "github.com/gorilla/mux")
  (#set! space "url"))

; ...Methods(http.MethodGet), perhaps after ...Name("item")
((call_expression
   function: (selector_expression
     operand: [
       (call_expression
         function: (selector_expression operand: (_) @receiver)
         arguments: (argument_list . (_) . (_) @value .)) @provide
       (call_expression function: (selector_expression operand:
         (call_expression
           function: (selector_expression operand: (_) @receiver)
           arguments: (argument_list . (_) . (_) @value .)) @provide))]
     field: (_) @_method)
   arguments: (argument_list (_) @verb))
  (#eq? @_method "Methods")
  (#match? @provide "^[\\w.]+[.]Handle(Func)?[(]")
  (#comes-from? @receiver "github.com/gorilla/mux")
  (#replace! @verb "^http[.]Method|\"" "")
  (#set! space "url"))

; api := r.PathPrefix("/api").Subrouter()
((call_expression
   function: (selector_expression operand: (_) @receiver field: (_) @_method)
   arguments: (argument_list . (_) @key)) @group
  (#any-of? @_method "PathPrefix")
  (#comes-from? @receiver "github.com/gorilla/mux")
  (#set! space "url"))
