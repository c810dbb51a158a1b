; What `review` holds Kotlin code to.

(class_declaration "interface" @abstract)
((inheritance_modifier) @abstract (#eq? @abstract "abstract"))
((class_modifier) @abstract (#eq? @abstract "sealed"))
(class_declaration "interface" (class_body (function_declaration
  [(function_value_parameters) (user_type) (nullable_type) (function_type) (type_constraints)] .) @abstract))
(class_declaration "interface" (class_body (property_declaration (variable_declaration) .) @abstract))

; class Cache(store: Store) : Store by store
(class_declaration (delegation_specifiers (delegation_specifier (explicit_delegation)))) @wrapped
