; Props that are declared by a type.

; defineProps<Props>()
((call_expression function: (identifier) @_macro type_arguments: (type_arguments . (_) @type)) @cast
  (#eq? @_macro "defineProps"))

; defineProps<{ title: string }>(). The template names them bare, unless they are taken apart into variables.
([(expression_statement
    (call_expression function: (_) @_macro type_arguments: (type_arguments (object_type) @scope.type)))
  (variable_declarator
    name: (identifier)
    value: (call_expression function: (_) @_macro type_arguments: (type_arguments (object_type) @scope.type)))
  (expression_statement (call_expression arguments: (arguments .
    (call_expression function: (_) @_macro type_arguments: (type_arguments (object_type) @scope.type)))))
  (variable_declarator name: (identifier) value: (call_expression arguments: (arguments .
    (call_expression function: (_) @_macro type_arguments: (type_arguments (object_type) @scope.type)))))]
  (#eq? @_macro "defineProps")
  (#set! open))

; interface Props { title: string }, and then defineProps<Props>()
((program
   [(interface_declaration name: (_) @name body: (_) @body) @def.class
    (export_statement (interface_declaration name: (_) @name body: (_) @body) @def.class)]
   [(expression_statement) @_use (lexical_declaration (variable_declarator name: (identifier) value: (_) @_use))])
  (#match? @_use "^(withDefaults\\(\\s*)?defineProps<\\w+>")
  (#replace! @_use "(?s)^.*?<(\\w+)>.*" "$1")
  (#eq? @_use @name)
  (#set! open))
