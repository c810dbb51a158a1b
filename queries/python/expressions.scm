; rules: call_site_types named_receivers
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
((generic_type (identifier) @_base (type_parameter) @skip)
  (#resolves-to? @_base "typing.Literal" "typing_extensions.Literal"))
((subscript value: (_) @_base subscript: (_) @skip)
  (#resolves-to? @_base "typing.Literal" "typing_extensions.Literal"))
((string (string_content) @inject) (#set! in_type))
((subscript value: (_) @_base subscript: (_) @ref.par)
  (#resolves-to? @_base
    "typing.Optional" "typing.Union" "typing.Callable" "typing.List" "typing.Dict" "typing.Set" "typing.Tuple"
    "typing.Type" "typing.Iterable" "typing.Iterator" "typing.Sequence" "typing.Mapping" "collections.abc.Callable"
    "collections.abc.Iterable" "collections.abc.Iterator" "collections.abc.Sequence" "collections.abc.Mapping"))

; ---- Calls

; isinstance(shape, (Circle, Square))
((call function: (identifier) @_test arguments: (argument_list (tuple) @either))
  (#resolves-to? @_test "isinstance"))
(except_clause (as_pattern (tuple) @either))

; cast("Cart", value)
((call function: (_) @_function arguments: (argument_list . (_) @type @ref.par . (_) @inner)) @cast
  (#resolves-to? @_function "typing.cast" "typing_extensions.cast"))

; NewType("Basket", Cart) has the members of Cart.
((call function: (_) @_function arguments: (argument_list . (string) . (_) @inner .)) @same
  (#resolves-to? @_function "typing.NewType" "typing_extensions.NewType"))

((call function: (identifier) @_function) @super (#resolves-to? @_function "super"))

(call function: (_) @ref.call arguments: [(argument_list) @args (generator_expression) @arg]) @call
(decorator [(identifier) (attribute)] @ref.call)
[(list_splat) (dictionary_splat) (list_splat_pattern)] @spread

; Point(x=1) may name a field.
((call
  function: [(identifier) @_class (attribute attribute: (identifier) @_class)]
  arguments: (argument_list (keyword_argument name: (_) @key value: (_) @value) @pair))
  (#match? @_class "^_*[A-Z]"))
(keyword_argument name: (_) @label value: (_) @value) @pair

; case Point(x=0) reads a field.
(class_pattern . (dotted_name) @type) @record
(keyword_pattern . (identifier) @key) @pair

(lambda body: (_) @body @result) @function

; ---- Types

; Callable[[int, str], bool]
((generic_type (identifier) @_base (type_parameter (type) @returns .)) @function
  (#resolves-to? @_base "typing.Callable" "collections.abc.Callable"))
((subscript value: (_) @_base subscript: (_) @returns .) @function
  (#resolves-to? @_base "typing.Callable" "collections.abc.Callable"))
((generic_type (identifier) @_base (type_parameter . (type (list (_) @param @type))))
  (#resolves-to? @_base "typing.Callable" "collections.abc.Callable"))
((subscript value: (_) @_base . subscript: (list (_) @param @type))
  (#resolves-to? @_base "typing.Callable" "collections.abc.Callable"))

((identifier) @self.type (#resolves-to? @self.type "typing.Self" "typing_extensions.Self"))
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
  (#resolves-to? @_function "typing.cast" "typing_extensions.cast"))
((keyword_argument name: (_) @_key value: (string (string_content) @inner) @same) (#eq? @_key "bound"))
((assignment type: (_) @_type right: (string (string_content) @inner) @same)
  (#resolves-to? @_type "typing.TypeAlias" "typing_extensions.TypeAlias"))

([(string) (concatenated_string)] @literal (#set! type "str"))
((integer) @literal (#set! type "int"))
((float) @literal (#set! type "float"))
([(true) (false) (not_operator) (comparison_operator)] @literal (#set! type "bool"))
[(none) (ellipsis)] @literal

; ---- Text

; f"/items/{number}", "/items/" + str(number), "/items/%d" % number, "/items/{}".format(number)
[(string) (concatenated_string)] @string
(string_content) @string.piece
(interpolation expression: (_) @string.hole)
(binary_operator left: (_) @string.hole operator: "+" right: (_) @string.hole) @string
((binary_operator left: (string) @string.hole operator: "%") @string (#set! placeholder "%([(]\\w+[)])?[a-z]"))
((call function: (attribute object: (string) @string.hole attribute: (_) @_method)) @string
  (#eq? @_method "format")
  (#set! placeholder "[{][^{}]*[}]"))

; ---- Type tests

; if isinstance(shape, Circle): ...
([(if_statement
    condition: [(call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
                (boolean_operator
                  left: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
                  operator: "and")]
    consequence: (_) @within)
  (elif_clause
    condition: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
    consequence: (_) @within)
  (conditional_expression
    . (_) @within
    . (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type)))
  (boolean_operator
    left: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))
    operator: "and"
    right: (_) @within)] @narrow
  (#resolves-to? @_test "isinstance"))

; assert isinstance(shape, Circle)
((assert_statement . (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type))) @narrow @after
  (#resolves-to? @_test "isinstance"))

; if not isinstance(shape, Circle): return
((if_statement
  condition: (not_operator argument: (call function: (_) @_test arguments: (argument_list . (_) @inner . (_) @type)))
  consequence: (block [(return_statement) (raise_statement) (continue_statement)] .)) @narrow @after
  (#resolves-to? @_test "isinstance"))
