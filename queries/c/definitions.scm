; What C code declares. Patterns are not anchored, because unexpanded macros leave errors inside definitions.

(comment) @doc
((preproc_include path: [(string_literal) (system_lib_string)] @import.file) @import (#set! bind "include"))

; ---- Macros and types are seen only by the files that include them.

((preproc_function_def name: (_) @name value: (_)? @body @result) @def.macro @private
  (#set! function)
  (#set! hoist))
((preproc_def name: (_) @name value: (_)? @value) @def.macro @private (#set! hoist))
(preproc_params [(identifier) @name @param "..." @param.rest])

([(struct_specifier name: (type_identifier) @name body: (_) @body)
  (union_specifier name: (type_identifier) @name body: (_) @body)] @def.class @private
  (#set! hoist))
((enum_specifier name: (type_identifier) @name body: (_) @body) @def.class @private (#set! open) (#set! hoist))
(enumerator name: (_) @name) @def.constant @private

; #define HEADER struct node *next; int mark
; struct leaf { HEADER; int value; };
((preproc_arg (declaration)) @scope.type (#match? @scope.type "^[^(){}=]*;[^(){}=]*$"))
((preproc_arg (expression_statement (identifier) @base) (declaration)) @_fields
  (#match? @_fields "^[^(){}=]*;[^(){}=]*$"))
(preproc_def value: (_) @scope.block)
(field_declaration type: (type_identifier) @base !declarator)

; The fields of a member with no name are its parent's.
((field_declaration !declarator
  type: [(struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type)
  (#set! open))
[(struct_specifier !name body: (_)) (union_specifier !name body: (_))] @scope.type

(type_definition type: (_) @type declarator: (_) @name) @def.type @private
(field_declaration type: (_) @type declarator: (_) @name) @def.attr

; ---- Functions and variables

; A function inside another is there because a macro hid the other's end.
((function_definition
  type: (_)? @returns
  declarator: [(function_declarator) (pointer_declarator) (attributed_declarator)] @name
  body: (_) @body) @def.function
  (#set! hoist))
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

; ---- Conditional compilation

([(preproc_ifdef "#ifdef" name: (_) @condition alternative: (_)? @otherwise)
  (preproc_elifdef "#elifdef" name: (_) @condition alternative: (_)? @otherwise)] @conditional
  (#set! name "defined"))
((preproc_ifdef "#ifndef" name: (_) @condition alternative: (_)? @otherwise) @conditional (#set! name "undefined"))
[(preproc_if condition: (_) @condition alternative: (_)? @otherwise)
 (preproc_elif condition: (_) @condition alternative: (_)? @otherwise)] @conditional
((preproc_defined (identifier) @inner) @operation (#set! name "defined"))
(unary_expression operator: "!" @key argument: (_) @inner) @operation
(binary_expression left: (_) @inner operator: ["&&" "||" "==" "!=" "<" "<=" ">" ">="] @key right: (_) @inner) @operation
