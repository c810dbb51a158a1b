; What Go expressions and types stand for, and which names they use.

[(identifier) (package_identifier)] @ref.ref
(type_identifier) @ref.ref @space.type
(return_statement (expression_list) @result)
(return_statement (expression_list (_) @ref.ret @result))

(selector_expression operand: (_) @receiver field: (_) @name) @member
(qualified_type package: (_) @receiver name: (_) @name) @member

; new(Cart), make([]Item, 0)
((call_expression function: (identifier) @_function arguments: (argument_list . (_) @type)) @cast
  (#resolves-to? @_function "new" "make"))
((call_expression function: (identifier) @_function arguments: (argument_list . (_) @inner)) @same
  (#resolves-to? @_function "append"))
(call_expression function: (_) @ref.call arguments: (_) @args) @call
(variadic_argument) @spread
(func_literal result: (_)? @returns @ref.ret body: (_) @body) @function
(function_type result: (_)? @returns) @function

; Cart{items: nil}; inside a slice or a map the type may be left out.
(composite_literal type: [(type_identifier) (qualified_type) (generic_type)] @ref.call)
(composite_literal type: (_) @type) @record
(literal_element (literal_value) @record)
((keyed_element key: (literal_element (identifier) @key) value: (_) @value) @pair (#set! or_name))
(keyed_element value: (_) @value) @pair

[(type_assertion_expression operand: (_) @inner type: (_) @type)
 (type_conversion_expression type: (_) @type operand: (_) @inner)] @cast
(unary_expression operator: "<-" operand: (_) @inner) @element
(index_expression operand: (_) @inner index: (_) @arg) @generic
[(parenthesized_expression) (parenthesized_type) (pointer_type) (literal_element) (type_constraint)] @same
[(unary_expression operator: ["&" "*"] operand: (_) @inner) (slice_expression operand: (_) @inner)] @same
(binary_expression left: (_) @inner operator: ["+" "-" "*" "/" "|" "&"]) @same
(parameter_declaration type: (_) @inner) @same
[(expression_list) (parameter_list)] @tuple
(type_elem) @either

(generic_type type: (_) @inner type_arguments: (_) @args) @generic
([(slice_type element: (_) @arg) (array_type element: (_) @arg) (implicit_length_array_type element: (_) @arg)] @generic
  (#set! type "Slice"))
((map_type key: (_) @arg value: (_) @arg) @generic (#set! type "Mapping"))
((channel_type value: (_) @arg) @generic (#set! type "Channel"))

([(interpreted_string_literal) (raw_string_literal)] @literal (#set! type "string"))
([(int_literal) (float_literal) (rune_literal) (true) (false)] @literal (#set! type "int"))
(nil) @literal

; ---- Text

; "/items/" + number
[(interpreted_string_literal) (raw_string_literal)] @string
[(interpreted_string_literal_content) (raw_string_literal_content) (escape_sequence)] @string.piece
(binary_expression left: (_) @string.hole operator: "+" right: (_) @string.hole) @string

; fmt.Sprintf("/items/%d", number), unless a second string would be taken for a part of it
((call_expression function: (_) @_function arguments: (_ . [(interpreted_string_literal) (raw_string_literal)])) @string
  (#resolves-to? @_function "fmt.Sprintf")
  (#match? @string "^[^\"]*\"[^\"]*\"[^\"]*$")
  (#set! placeholder "%[-+#0-9.]*[a-zA-Z]"))
