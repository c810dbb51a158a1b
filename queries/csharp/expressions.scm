; What C# expressions and types stand for, and which names they use.

; ---- Names. A property is often named after its type, so the place of a name says which is meant.

[(_ type: [(identifier) @space.type (generic_name (identifier) @space.type)
           (qualified_name name: [(identifier) @space.type (generic_name (identifier) @space.type)])])
 (method_declaration returns: [(identifier) @space.type (generic_name (identifier) @space.type)])
 (type_argument_list [(identifier) @space.type (generic_name (identifier) @space.type)])
 (base_list [(identifier) @space.type (generic_name (identifier) @space.type)])
 (as_expression right: (identifier) @space.type)
 (attribute name: (identifier) @space.type)]

((identifier) @skip (#eq? @skip "_"))
[(labeled_statement . (identifier) @skip) (goto_statement . "goto" . (identifier) @skip)
 (tuple_element name: (_) @skip)]
(identifier) @ref.ref
((predefined_type) @literal (#eq? @literal "object") (#set! type "Object"))
((predefined_type) @literal (#eq? @literal "string") (#set! type "String"))
((predefined_type) @skip (#eq? @skip "void"))
(predefined_type) @word

[(parameter type: (_) @ref.par) (parameter_list type: (_) @ref.par) (receiver_parameter type: (_) @ref.par)
 (variable_declaration type: (_) @ref.par) (property_declaration type: (_) @ref.par)
 (event_declaration type: (_) @ref.par) (foreach_statement type: (_) @ref.par)
 (catch_declaration type: (_) @ref.par) (declaration_expression type: (_) @ref.par)
 (declaration_pattern type: (_) @ref.par) (type_parameter_constraint type: (_) @ref.par)]
(type_argument_list) @ref.par
(return_statement [(_) "this"] @ref.ret @result)
(arrow_expression_clause) @ref.ret @result
(arrow_expression_clause [(_) "this"] @inner) @same

; "Shop.Cart"
((string_literal . (string_literal_content) @ref.str .)
  (#match? @ref.str "^[A-Z][A-Za-z0-9_]*([.][A-Z][A-Za-z0-9_]*)+$"))

; ---- Members

; : this(name), : base(name)
(constructor_initializer ["this" "base"] @ref.call (argument_list) @args) @new
"this" @self
"base" @super

(member_access_expression expression: _ @receiver name: (_) @name) @member
((attribute name: (qualified_name qualifier: (_) @receiver name: (_) @name) @member) (#set! spelled "{}Attribute"))
(qualified_name qualifier: (_) @receiver name: (_) @name) @member
(alias_qualified_name alias: (_) @skip name: (_) @name) @root

; In `cart?.Items[0].Price`, all that follows the `?` is one node, and its first name is the member.
(conditional_access_expression condition: _ @inner
  [(element_binding_expression) @generic (_ . (element_binding_expression) @generic)
   (_ . (_ . (element_binding_expression) @generic))] .)
(conditional_access_expression condition: _ @receiver (_) @name .) @member
(member_binding_expression) @same
(element_access_expression expression: (member_binding_expression) @inner) @generic

(element_access_expression expression: _ @inner
  subscript: (bracketed_argument_list (argument (range_expression)))) @same
(element_access_expression expression: _ @inner) @element

; ---- Calls and constructions

((invocation_expression function: (identifier) @skip) @literal (#eq? @skip "nameof") (#set! type "String"))
(invocation_expression function: (_) @ref.call arguments: (_) @args) @call
(argument name: (_)? @label [(_) "this"] @value .) @pair

(object_creation_expression type: (_) @ref.call arguments: (_)? @args) @new

; class Spot(int watts) : Lamp(watts)
(base_list (_) @ref.call . (argument_list) @args @new)
(primary_constructor_base_type type: (_) @ref.call (argument_list) @args) @new

; Cart cart = new(owner);
(implicit_object_creation_expression "new" @ref.call (argument_list) @args) @new
(implicit_object_creation_expression "new" @expected)

; new Cart { Owner = me }, cart with { Owner = you }, Cart { Owner: null }
(object_creation_expression type: (_) @type initializer: (_) @record)
(implicit_object_creation_expression "new" @type (initializer_expression) @record)
(initializer_expression (assignment_expression left: (identifier) @key right: _ @value) @pair)
(assignment_expression right: (initializer_expression) @record)
(with_expression . _ @type) @record
(with_initializer . (identifier) @key (_) @value .) @pair
(recursive_pattern type: (_) @type (property_pattern_clause) @record)
(is_pattern_expression expression: _ @type pattern: (recursive_pattern !type (property_pattern_clause) @record))
(subpattern . (identifier) @key . ":" (_) @value) @pair
(subpattern . (member_access_expression) @skip . ":")
(anonymous_object_creation_expression (identifier) @skip . "=")

; [Route("/carts", Name = "list")]
(attribute name: (_) @type) @record
((attribute name: [(identifier) @word (generic_name (identifier) @word)]) (#set! spelled "{}Attribute"))
(attribute_argument name: (_) @key "=" (_) @value) @pair
(attribute_argument name: (_) @skip ":")

(lambda_expression body: (block) @body) @function
(lambda_expression body: _ @body @result) @function
(anonymous_method_expression (block) @body) @function

; ---- Types

; Func<Item, Price>, Action<Item>
((generic_name (identifier) @_name (type_argument_list (_) @returns .)) @function (#resolves-to? @_name "System.Func"))
((generic_name (identifier) @_name (type_argument_list (_) @param @type . ",")) (#resolves-to? @_name "System.Func"))
((generic_name (identifier) @_name (type_argument_list (_) @param @type)) @function
  (#resolves-to? @_name "System.Action" "System.Predicate"))

(generic_name (identifier) @inner (type_argument_list) @args) @generic
((array_type type: (_) @arg) @generic (#set! type "Array"))
[(nullable_type type: (_) @inner) (pointer_type type: (_) @inner) (ref_type type: (_) @inner)
 (scoped_type type: (_) @inner) (tuple_element type: (_) @inner)] @same
[(tuple_type) (tuple_expression)] @tuple

[(cast_expression type: (_) @type @ref.par value: _ @inner) (as_expression left: _ @inner right: (_) @type @ref.par)
 (default_expression type: (_) @type) (array_creation_expression type: (_) @type)] @cast

; ---- Values

((await_expression (_) @inner) @same (#set! via "GetResult"))
[(parenthesized_expression) (postfix_unary_expression) (checked_expression) (ref_expression) (collection_element)
 (expression_element)] @same
(assignment_expression left: (_) @inner) @same
(conditional_expression consequence: _ @inner alternative: _ @inner) @either
(binary_expression operator: "??") @either
(switch_expression (switch_expression_arm (_) @inner .)) @either
([(collection_expression) (implicit_array_creation_expression (initializer_expression (_) @inner))] @list
  (#set! type "Array"))

([(boolean_literal) (is_expression) (is_pattern_expression) (prefix_unary_expression "!")
  (binary_expression operator: ["==" "!=" "<" ">" "<=" ">=" "&&" "||"])] @literal
  (#set! type "bool"))
([(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression)
  (binary_expression (string_literal))] @literal
  (#set! type "String"))
(binary_expression left: (_) @inner) @same
(prefix_unary_expression) @same
((character_literal) @literal (#set! type "char"))
((integer_literal) @literal (#match? @literal "[lL]$") (#set! type "long"))
((integer_literal) @literal (#set! type "int"))
((real_literal) @literal (#match? @literal "[fF]$") (#set! type "float"))
((real_literal) @literal (#match? @literal "[mM]$") (#set! type "decimal"))
((real_literal) @literal (#set! type "double"))
((typeof_expression) @literal (#set! type "Type"))
((anonymous_object_creation_expression) @literal (#set! type "Object"))
[(null_literal) (throw_expression)] @literal

; ---- Text

; $"/items/{number}", "/items/" + number
[(string_literal) (raw_string_literal) (interpolated_string_expression)] @string
[(string_literal_content) (raw_string_content) (string_content) (escape_sequence)] @string.piece
((verbatim_string_literal) @string (#split! @string "(?s)^@.(?<string.piece>.*).$"))
(interpolation (interpolation_brace) . (_) @string.hole . [(interpolation_brace) (interpolation_format_clause)])
(binary_expression left: (_) @string.hole operator: "+" right: (_) @string.hole) @string
