; What PHP code declares.

(comment) @doc
(attribute_list) @decorator
(static_modifier) @static
(declare_directive) @skip

((method_declaration name: (_) @_name) @test (#match? @_name "^test"))
((attribute_list (attribute_group (attribute . (_) @_name))) @test
  (#resolves-to? @_name "PHPUnit.Framework.Attributes.Test"))
(declaration_list (comment) @_comment . (method_declaration) @test (#match? @_comment "@test\\b"))

; ---- Namespaces and imports

(namespace_definition name: (_) @name body: (_)) @scope.module
(namespace_definition name: (_) @name !body) @package

; use Shop\{Cart, Item as Line};
(namespace_use_declaration (namespace_name) @import.prefix body: (_)) @import.group
(namespace_use_clause . [(name) (qualified_name)] @import.path alias: (_)? @import.alias) @import

; require_once 'lib/cart.php';
([(require_expression [(string) (encapsed_string)] @import.file)
  (require_once_expression [(string) (encapsed_string)] @import.file)
  (include_expression [(string) (encapsed_string)] @import.file)
  (include_once_expression [(string) (encapsed_string)] @import.file)] @import
  (#not-match? @import.file "[$]")
  (#set! bind "include"))

; ---- Types

[(class_declaration name: (_) @name body: (_) @body)
 (interface_declaration name: (_) @name body: (_) @body)
 (trait_declaration name: (_) @name body: (_) @body)
 (enum_declaration name: (_) @name body: (_) @body)] @def.class
(anonymous_class) @scope.type
[(base_clause (_) @ref.inh) (use_declaration [(name) (qualified_name) (relative_name)] @ref.inh)]

; use Brews, Bakes { serve as pour; Bakes::rinse insteadof Brews; }
(use_as_clause . [(name) (class_constant_access_expression)] @value (name) @name .) @alias
(use_instead_of_clause . (class_constant_access_expression (name) @name @value .)) @alias

; As bases, the built-in interfaces would make every missing method seem to come from outside.
((class_interface_clause (_) @ref.inh)
  (#not-resolves-to? @ref.inh "Countable" "Iterator" "IteratorAggregate" "ArrayAccess" "Stringable" "JsonSerializable"))

; In a namespace, such a name is the built-in's only if that is imported.
((program
  (namespace_definition)
  [(class_declaration (class_interface_clause (name) @ref.inh))
   (enum_declaration (class_interface_clause (name) @ref.inh))]) @_file
  (#not-match? @_file "\\buse +\\\\?(Countable|Iterator|IteratorAggregate|ArrayAccess|Stringable|JsonSerializable);"))
(enum_case name: (_) @name) @def.attr @variant

; ---- Functions

((function_definition name: (_) @name return_type: (_)? @ref.ret body: (_) @body) @def.function
  (#set! isolated) (#set! hoist))
((method_declaration name: (_) @name return_type: (_)? @ref.ret body: (_)? @body) @def.method (#set! isolated))
(method_declaration !body) @declaration
((method_declaration name: (_) @_name) @constructor (#eq? @_name "__construct"))
([(function_definition body: (_) @_body) (method_declaration body: (_) @_body)] @wrapped
  (#match? @_body "func_(get_args?|num_args)"))

; /** @param Cart $cart */ comes first, since it is written to say more than the declared type.
(((comment) @_doc . (_ parameters: (formal_parameters (simple_parameter name: (_) @_parameter) @of)))
  (#split! @_doc
    "@param +[?]?(?<type>(?<inject>\\\\?(?:[A-SU-Z]|T[a-z])[\\w\\\\]*))(?:[|]null)? +(?<_name>[$]\\w+)")
  (#eq? @_name @_parameter)
  (#set! before "<?php ")
  (#set! after ";"))

; A variable goes by its name without the `$`, as it does after `->` and as an argument's label.
(simple_parameter type: (_) @type) @of
[(simple_parameter type: (_)? @ref.par name: (_) @name default_value: (_)? @value)
 (property_promotion_parameter type: (_)? @type @ref.par name: (_) @name default_value: (_)? @value)] @param
(variadic_parameter type: (_)? @type @ref.par name: (_) @name) @param.rest
(formal_parameters (variadic_parameter) ")" @param.keywords)

; ---- Constants and properties

(const_declaration type: (_)? @type @ref.par (const_element . (name) @name . (_) @value)) @def.constant

; define('FLOORS', 6);
((function_call_expression
  function: (_) @_function
  arguments: (arguments . (argument (_ . (string_content) @name .)) . (argument (_) @value))) @def.constant @global
  (#resolves-to? @_function "define")
  (#match? @name "^[A-Za-z_][A-Za-z0-9_]*$")
  (#set! symbol)
  (#set! hoist))

(property_declaration type: (_)? @ref.par (property_element name: (_) @name default_value: (_)? @value)) @def.attr

; function __construct(private Projector $projector)
(property_promotion_parameter type: (_)? @type name: (_) @name) @def.attr

; $this->projector = $projector;
((assignment_expression left: (member_access_expression object: (variable_name) @_object name: (name) @name)
  right: (_) @value) @def.attr
  (#eq? @_object "$this")
  (#set! assigns))

; ---- Types. Where the code says no more than `array`, a doc comment may say more.

([(function_definition return_type: (_) @returns) (method_declaration return_type: (_) @returns)] @of
  (#not-match? @returns "^[?]?(array|iterable|mixed|object)$"))
((property_declaration type: (_) @type) @of (#not-match? @type "^[?]?(array|iterable|mixed|object)$"))

; /** @return Cart|null */, /** @return Cart[] */, /** @return array<int, Cart> */. `T` and `TItem` are placeholders.
(((comment) @inject @returns . [(function_definition) (method_declaration)] @of)
  (#match? @inject
    "@return\\s+([?]|null[|]|((non-empty-)?(array|list)|iterable)<([a-z-]+,\\s*)?)?\\\\?([A-SU-Z]|T[a-z])")
  (#set! take "@return\\s+(?:[?]|null[|]|[a-z-]+<(?:[a-z-]+,\\s*)?)?([\\w\\\\]+)")
  (#set! before "<?php ")
  (#set! after ";"))
(((comment) @self.type @returns . (method_declaration) @of) (#match? @returns "@return\\s+([$]this|static|self)\\s"))

; /** @var Cart $cart */
(((comment) @inject @type
  . [(property_declaration) @of (expression_statement (assignment_expression left: (variable_name)) @of)])
  (#match? @inject
    "@var\\s+([?]|null[|]|((non-empty-)?(array|list)|iterable)<([a-z-]+,\\s*)?)?\\\\?([A-SU-Z]|T[a-z])")
  (#set! take "@var\\s+(?:[?]|null[|]|[a-z-]+<(?:[a-z-]+,\\s*)?)?([\\w\\\\]+)")
  (#set! before "<?php ")
  (#set! after ";"))
((comment) @list (#match? @list "@(var|return)\\s+([?]|null[|])?([a-z-]+<|[\\w\\\\]+\\[\\])") (#set! type "array"))

; ---- Variables: private symbols outside functions, locals in them

((assignment_expression left: (variable_name) @name right: (_) @value) @def.variable @private (#set! assigns))
([(reference_assignment_expression left: (variable_name) @name right: (_) @value)
  (augmented_assignment_expression left: (variable_name) @name operator: "??=" right: (_) @value)
  (static_variable_declaration name: (_) @name value: (_)? @value)] @local
  (#set! assigns))
((assignment_expression left: (list_literal) @pattern right: (_) @value) @local (#set! assigns))

; foreach ($carts as $id => $cart)
((foreach_statement . (_) @each
  . [(variable_name) @pattern (by_ref) @pattern (list_literal) @pattern (pair (_) @pattern .)]) @local
  (#set! via "getIterator current"))
(foreach_statement (pair . (variable_name) @name @local))
(catch_clause type: (_) @type @ref.par name: (_) @name) @local
(global_declaration (variable_name (name) @outer))

(if_statement body: (_) @branch)
[(else_clause) (else_if_clause) (case_statement) (default_statement) (catch_clause) (foreach_statement) (for_statement)
 (while_statement)] @branch
