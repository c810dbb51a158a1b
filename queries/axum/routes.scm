; .route("/{id}", get(show).delete(remove)): the path is a group around its handlers.
((call_expression
   function: (field_expression value: (_) @receiver field: (_) @_method)
   arguments: (arguments . (_) @key . (_) @within) @group)
  (#eq? @_method "route")
  (#comes-from? @receiver "axum")
  (#set! key "|{}")
  (#set! space "url"))

((call_expression function: [(identifier) (scoped_identifier)] @verb @_function arguments: (arguments . (_) @value .))
  @provide
  (#resolves-to? @_function
    "axum.routing.get" "axum.routing.post" "axum.routing.put" "axum.routing.patch" "axum.routing.delete"
    "axum.routing.head" "axum.routing.options" "axum.routing.any")
  (#comes-from? @_function "axum")
  (#replace! @verb "^.*::" "")
  (#set! space "url"))
((call_expression
   function: (field_expression value: (call_expression) @_handlers field: (_) @verb)
   arguments: (arguments . (_) @value .)) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#comes-from? @_handlers "axum.routing")
  (#spell! @verb)
  (#set! space "url"))

; .nest("/slabs", slabs::router()), .merge(cranes::router())
((call_expression
   function: (field_expression value: (_) @receiver field: (_) @_method)
   arguments: (arguments . (_) @key . (_) @value)) @mount
  (#eq? @_method "nest")
  (#comes-from? @receiver "axum")
  (#set! space "url"))
((call_expression
   function: (field_expression value: (_) @receiver field: (_) @_method)
   arguments: (arguments . (_) @value)) @mount
  (#eq? @_method "merge")
  (#comes-from? @receiver "axum")
  (#set! space "url"))

; Request::builder().method("POST").uri("/slabs/3")
((call_expression
   function: (field_expression value: (_) @_builder field: (_) @_method)
   arguments: (arguments . (_) @key)) @require
  (#eq? @_method "uri")
  (#comes-from? @_builder "axum.http" "axum.extract.Request" "http" "hyper")
  (#set! kind "call")
  (#set! space "url"))
((call_expression
   function: (field_expression value: (_) @_builder field: (_) @_method)
   arguments: (arguments . (_) @key)) @require
  (#eq? @_method "uri")
  (#comes-from? @_builder "axum.http" "axum.extract.Request" "http" "hyper")
  (#split! @_builder "[.]method[(](?:[\\w:]*::|\")(?<verb>[A-Z]+)")
  (#set! kind "call")
  (#set! space "url"))
((call_expression
   function: (field_expression
     value: (call_expression function: (field_expression value: (_) @_builder field: (_) @_uri)
       arguments: (arguments . (_) @key)) @require
     field: (_) @_method)
   arguments: (arguments . (_) @_verb))
  (#eq? @_uri "uri")
  (#eq? @_method "method")
  (#comes-from? @_builder "axum.http" "axum.extract.Request" "http" "hyper")
  (#split! @_verb "(?:::|\")(?<verb>[A-Z]+)")
  (#set! kind "call")
  (#set! space "url"))

; Request::get("/slabs/3")
((call_expression function: (scoped_identifier path: (_) @_type name: (_) @verb) arguments: (arguments . (_) @key))
  @require
  (#match? @_type "Request$")
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head")
  (#comes-from? @_type "axum" "http" "hyper")
  (#spell! @verb)
  (#set! kind "call")
  (#set! space "url"))
