; What C expressions and types stand for, and which names they use.

[(struct_specifier name: (type_identifier) @space.tag) (union_specifier name: (type_identifier) @space.tag)
 (enum_specifier name: (type_identifier) @space.tag)]
(type_identifier) @ref.ref @space.type
(identifier) @ref.ref
(attribute_specifier) @skip

(function_definition type: (_) @ref.ret declarator: [(function_declarator) (pointer_declarator)])
(declaration type: (_) @ref.ret declarator: [(function_declarator declarator: (identifier))
  (pointer_declarator (function_declarator declarator: (identifier)))])
[(struct_specifier !body) (union_specifier !body) (enum_specifier !body) (type_descriptor)] @ref.par
[(declaration type: (type_identifier) @ref.par) (field_declaration type: (type_identifier) @ref.par)
 (parameter_declaration type: (_) @ref.par) (type_definition type: (type_identifier) @ref.par)]
(return_statement (_) @ref.ret @result)

; A macro's body is one token, so it is parsed again as the inside of a function.
([(preproc_def value: (_) @inject) (preproc_function_def value: (_) @inject)]
  (#match? @inject "(^|[^0-9A-Za-z_])[A-Za-z_]")
  (#set! before "void f(void) { ")
  (#set! after "\n; }"))

(field_expression argument: (_) @receiver field: (_) @name) @member
(call_expression function: (_) @ref.call arguments: (_) @args) @call

; LOCAL(open)(gate)
((call_expression function: (call_expression function: (identifier) @_macro arguments: (_ . (identifier) @ref.call .)))
  (#match? @_macro "^[A-Z][A-Z0-9_]+$"))

; each(item) { ... } and LIST(item) head; are uses of macros, whatever the grammar makes of them.
(function_definition type: (type_identifier) @ref.call declarator: (parenthesized_declarator) @args) @call
(macro_type_specifier name: (_) @ref.call type: (_) @arg) @call

; Pointers and arrays have the fields of what they point at.
[(struct_specifier name: (_) @inner !body) (union_specifier name: (_) @inner !body)
 (enum_specifier name: (_) @inner !body) (type_descriptor type: (_) @inner)
 (pointer_expression argument: (_) @inner)
 (subscript_expression argument: (_) @inner)
 (update_expression argument: (_) @inner)
 (assignment_expression left: (_) @inner)
 (comma_expression right: (_) @inner)
 (binary_expression left: (_) @inner operator: ["+" "-"])] @same
[(parenthesized_expression) (expression_statement)] @same
(conditional_expression consequence: (_) @inner alternative: (_) @inner) @either
(cast_expression type: (_) @type value: (_) @inner) @cast
(compound_literal_expression type: (_) @type value: (_) @inner) @cast

; { .wake = serial_wake }
(initializer_list) @record
(initializer_pair . designator: (field_designator (field_identifier) @key @ref.ref) value: (_) @value) @pair
(initializer_pair value: (_) @value) @pair

([(primitive_type) (sized_type_specifier) (number_literal) (char_literal) (string_literal)] @literal (#set! type "int"))
(null) @literal

; ---- Text

[(string_literal) (concatenated_string)] @string
[(string_content) (escape_sequence)] @string.piece
(concatenated_string (identifier) @string.hole)
