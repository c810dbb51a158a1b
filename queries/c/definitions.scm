; What C code declares. Patterns are not anchored, because unexpanded macros leave errors inside definitions.

(comment) @doc
((preproc_include path: [(string_literal) (system_lib_string)] @import.file) @import (#set! bind "include"))

; ---- Macros and types are seen only by the files that include them.

((preproc_function_def name: (_) @name value: (_)? @body @result) @def.macro @private (#set! function))
(preproc_def name: (_) @name value: (_)? @value) @def.macro @private
(preproc_params [(identifier) @name @param "..." @param.rest])

([(struct_specifier name: (type_identifier) @name body: (_) @body)
  (union_specifier name: (type_identifier) @name body: (_) @body)] @def.class @private
  (#set! hoist))
((enum_specifier name: (type_identifier) @name body: (_) @body) @def.class @private (#set! open) (#set! hoist))
(enumerator name: (_) @name) @def.constant @private

; The fields of a member with no name are its parent's.
((field_declaration !declarator type: [(struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type) (#set! open))
[(struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type

(type_definition type: (_) @type declarator: (_) @name) @def.type @private
(field_declaration type: (_) @type declarator: (_) @name) @def.attr

; ---- Functions and variables

(function_definition type: (_)? @returns declarator: (_) @name body: (_) @body) @def.function
(declaration type: (_) @type declarator: (_) @name @after) @def.variable
((storage_class_specifier) @private (#eq? @private "static"))
((declaration (storage_class_specifier) @_class) @declaration (#eq? @_class "extern"))

((parameter_declaration type: (_) @type declarator: (_)? @name) @param (#not-eq? @param "void"))
(variadic_parameter) @param.rest

((function_declarator declarator: (_) @inner) @declarator (#set! function))
[(pointer_declarator declarator: (_) @inner) (array_declarator declarator: (_) @inner)] @declarator
(init_declarator declarator: (_) @inner value: (_) @value) @declarator
[(abstract_pointer_declarator) (abstract_array_declarator) (abstract_function_declarator)] @declarator
[(parenthesized_declarator) (attributed_declarator)] @same

[(compound_statement) (for_statement)] @scope.block

; ---- Conditional compilation. With no build settings, a macro that is tested for is taken to be undefined.

(preproc_ifdef "#ifdef" alternative: (_) @active) @inactive
(preproc_ifdef "#ifndef" alternative: (_) @inactive)
((preproc_if condition: (_) @_condition alternative: (_) @active) @inactive (#match? @_condition "^(defined|0$)"))
((preproc_if condition: (_) @_condition alternative: (_) @inactive) (#not-match? @_condition "^(defined|0$)"))
((preproc_if condition: (_) @_condition) @inactive (#eq? @_condition "0"))
