; What Python expressions and annotations stand for, and which names they use.

; ---- References

(identifier) @ref.ref
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript) (call)] @ref.inh))
(function_definition return_type: (_) @ref.ret)
(return_statement (_) @ref.ret @result)
(type) @ref.par

; "shop.cart:Cart"
((string . (string_start) . (string_content) @ref.str . (string_end))
  (#match? @ref.str "^[A-Za-z_][A-Za-z0-9_]*[.:][A-Za-z0-9_.:]+$"))

; A string in an annotation is a type, unless it is a literal one.
((generic_type (identifier) @_base (type_parameter) @skip) (#eq? @_base "Literal"))
((subscript value: (_) @_base subscript: (_) @skip) (#match? @_base "Literal$"))
((string (string_content) @inject) (#set! in_type))
((subscript value: (_) @_base subscript: (_) @ref.par)
  (#match? @_base "^(typing[.])?(Optional|Union|Callable|List|Dict|Set|Tuple|Type|Iterable|Iterator|Sequence|Mapping)$"))

; ---- Calls

; isinstance(shape, (Circle, Square))
((call function: (identifier) @_test arguments: (argument_list (tuple) @either)) (#eq? @_test "isinstance"))
(except_clause (as_pattern (tuple) @either))

; cast("Cart", value)
((call function: (_) @_function arguments: (argument_list . (_) @type @ref.par . (_) @inner)) @cast
  (#any-of? @_function "cast" "typing.cast"))
((call function: (identifier) @_function) @super (#eq? @_function "super"))

(call function: (_) @ref.call arguments: [(argument_list) @args (generator_expression) @arg]) @call
(decorator [(identifier) (attribute)] @ref.call)
[(list_splat) (dictionary_splat) (list_splat_pattern)] @spread

; Point(x=1) may name a field.
((call
  function: [(identifier) @_class (attribute attribute: (identifier) @_class)]
  arguments: (argument_list (keyword_argument name: (_) @key value: (_) @value) @pair))
  (#match? @_class "^_*[A-Z]"))
(keyword_argument name: (_) @label value: (_) @value) @pair
(keyword_pattern . (identifier) @skip)

(lambda body: (_) @body @result) @function

; ---- Types

; Callable[[int, str], bool]
((generic_type (identifier) @_base (type_parameter (type) @returns .)) @function (#eq? @_base "Callable"))
((subscript value: (_) @_base subscript: (_) @returns .) @function (#match? @_base "Callable$"))
((generic_type (identifier) @_base (type_parameter . (type (list (_) @param @type)))) (#eq? @_base "Callable"))
((subscript value: (_) @_base . subscript: (list (_) @param @type)) (#match? @_base "Callable$"))

((identifier) @self.type (#eq? @self.type "Self"))
(generic_type (identifier) @inner (type_parameter) @args) @generic
(member_type . (_) @receiver (identifier) @name) @member
[(type) (parenthesized_expression) (await) (expression_statement)] @same
(union_type) @either

; ---- Values

(attribute object: (_) @receiver attribute: (identifier) @name) @member
(dotted_name) @path

; A slice is of its sequence's type; any other subscript is an element or a type's argument.
(subscript value: (_) @inner subscript: (slice)) @same
(subscript value: (_) @inner subscript: (_) @arg) @generic

(assignment right: (_) @inner) @same
(named_expression value: (_) @inner) @same
(conditional_expression . (_) @inner (_) @inner .) @either
(boolean_operator) @either
(binary_operator operator: "|") @either
((binary_operator left: (_) @inner operator: "+") @same (#set! via "__add__"))
((binary_operator left: (string) operator: "%") @literal (#set! type "str"))

[(tuple) (expression_list) (pattern_list) (tuple_pattern) (list_pattern)] @tuple
((list) @list (#set! type "list"))
((set) @list (#set! type "set"))
([(list_comprehension body: (_) @inner) (generator_expression body: (_) @inner)] @list (#set! type "list"))
((set_comprehension body: (_) @inner) @list (#set! type "set"))
([(dictionary) (dictionary_comprehension)] @literal (#set! type "dict"))

; In an annotation, a string is the type inside it.
(type (string (string_content) @inner) @same)
(subscript subscript: (string (string_content) @inner) @same)
(subscript subscript: (list (string (string_content) @inner) @same))
(type (list (string (string_content) @inner) @same))
((call function: (_) @_function arguments: (argument_list . (string (string_content) @inner) @same))
  (#any-of? @_function "cast" "typing.cast"))
((keyword_argument name: (_) @_key value: (string (string_content) @inner) @same) (#eq? @_key "bound"))
((assignment type: (_) @_type right: (string (string_content) @inner) @same) (#match? @_type "TypeAlias$"))

([(string) (concatenated_string)] @literal (#set! type "str"))
((integer) @literal (#set! type "int"))
((float) @literal (#set! type "float"))
([(true) (false) (not_operator) (comparison_operator)] @literal (#set! type "bool"))
[(none) (ellipsis)] @literal

; ---- Type tests

; if isinstance(shape, Circle): ...
([(if_statement
    condition: [(call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
                (boolean_operator left: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type)) operator: "and")]
    consequence: (_) @within)
  (elif_clause
    condition: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
    consequence: (_) @within)
  (conditional_expression . (_) @within . (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type)))
  (boolean_operator
    left: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
    operator: "and"
    right: (_) @within)] @narrow
  (#eq? @_test "isinstance"))

; assert isinstance(shape, Circle)
((assert_statement . (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))) @narrow @after
  (#eq? @_test "isinstance"))

; if not isinstance(shape, Circle): return
((if_statement
  condition: (not_operator argument: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type)))
  consequence: (block [(return_statement) (raise_statement) (continue_statement)] .)) @narrow @after
  (#eq? @_test "isinstance"))
