; Props that a macro declares.

; defineProps({ title: String }). The template names them bare, unless they are taken apart into variables.
([(expression_statement (call_expression function: (_) @_macro arguments: (arguments . (object) @scope.type)))
  (variable_declarator
    name: (identifier)
    value: (call_expression function: (_) @_macro arguments: (arguments . (object) @scope.type)))]
  (#eq? @_macro "defineProps")
  (#set! open))
((call_expression function: (_) @_macro arguments: (arguments . (object) @scope.type @inner)) @same
  (#eq? @_macro "defineProps"))
((call_expression
   function: (_) @_macro
   arguments: (arguments . (object (pair key: (property_identifier) @name) @def.variable)))
  (#eq? @_macro "defineProps"))

; withDefaults(defineProps<Props>(), { ... })
((call_expression function: (identifier) @_macro arguments: (arguments . (_) @inner)) @same
  (#eq? @_macro "withDefaults"))
