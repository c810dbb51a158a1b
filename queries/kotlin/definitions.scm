; What Kotlin code declares.

[(block_comment) (line_comment)] @doc
(annotation) @decorator
((annotation [(user_type) @_name (constructor_invocation (user_type) @_name)]) @test
  (#resolves-to? @_name
    "kotlin.test.Test" "org.junit.Test" "org.testng.annotations.Test" "org.junit.jupiter.api.Test"
    "org.junit.jupiter.api.RepeatedTest" "org.junit.jupiter.api.TestFactory"
    "org.junit.jupiter.params.ParameterizedTest"))

; A Kotest spec's tests are calls in its constructor, so the spec is the test.
((class_declaration (delegation_specifiers (_ (constructor_invocation (user_type) @_base)))) @test
  (#match? @_base "^(Fun|String|Describe|Behavior|Should|Word|Free|Feature|Expect)Spec$"))

; At the top of a file, an annotation may be parsed as an expression: `blank` hides its `@`.
((source_file [(identifier) (call_expression) (navigation_expression) (annotated_expression)] @decorator)
  (#match? @decorator "^@?[A-Z][^{]*$"))
((source_file (identifier) @test) (#eq? @test "Test"))
(source_file (_ (modifiers (visibility_modifier "private") @private)))

(package_header (qualified_identifier) @name) @package
(import (qualified_identifier (identifier)+ @import.path) ["*" @import.all (identifier) @import.alias]?) @import

; ---- Types

(class_declaration name: (_) @name [(class_body) (enum_class_body)]? @body) @def.class
(object_declaration name: (_) @name (class_body)? @body) @def.class @singleton
(ERROR ["class" "interface"] . (identifier) @name @def.class)
(type_alias type: (_) @name "=" . (_) @type @ref.par) @def.type

(enum_entry (identifier) @name) @def.attr @variant
(class_declaration name: (_) @base (enum_class_body (enum_entry (class_body) @scope.type)))
(object_literal) @scope.type

; class Baler : Machine(), Towable by tractor
([(class_declaration (delegation_specifiers (delegation_specifier [(user_type) @ref.inh (_ . (user_type) @ref.inh)])))
  (object_declaration (delegation_specifiers (delegation_specifier [(user_type) @ref.inh (_ . (user_type) @ref.inh)])))
  (object_literal (delegation_specifiers (delegation_specifier [(user_type) @ref.inh (_ . (user_type) @ref.inh)])))])

; A companion's members are its class's, and its name stands for the class.
(companion_object (class_body (_) @static))
(companion_object (delegation_specifiers (delegation_specifier [(user_type) @base (_ . (user_type) @base)])))
(companion_object "companion" @type @self.type @skip name: (_) @name @def.type @static)
((companion_object (class_body (function_declaration name: (_) @_name) @constructor)) (#eq? @_name "invoke"))

(type_parameter (identifier) @name (_)? @type @ref.par) @typeparam
(type_constraint (identifier) @name . (_) @type @ref.par) @bound

; ---- Functions

; A method does not see the plain parameters of its class.
([(source_file (class_declaration
    (class_body (function_declaration name: (_) @name (function_body)? @body) @def.function)))
  (class_body (class_declaration
    (class_body (function_declaration name: (_) @name (function_body)? @body) @def.function)))]
  (#set! isolated))
(function_declaration name: (_) @name (function_body)? @body) @def.function
(function_declaration (function_value_parameters) . ":" . (_) @returns @ref.ret) @of
(function_declaration [(function_value_parameters) (user_type) (nullable_type) (function_type)
  (type_constraints)] .) @declaration
(secondary_constructor "constructor" @name (block)? @body) @def.method @constructor

; fun <T : Coin> T.polish()
((function_declaration (type_parameters (type_parameter (identifier) @_name . (_) @owner)) . (user_type) @_receiver
  . name: (_)) @of
  (#eq? @_name @_receiver))

; fun Coin.polish(), val Coin.weight
[(function_declaration [(user_type) (nullable_type) (parenthesized_type)] @owner @ref.par . name: (_))
 (property_declaration [(user_type) (nullable_type) (parenthesized_type)] @owner @ref.par . (variable_declaration))] @of

; ---- Parameters. A default and `vararg` stand beside theirs.

(parameter (identifier) @name . (_) @type @ref.par) @param
(function_value_parameters (parameter) @param . "=" . (_) @value)
((function_value_parameters (parameter_modifiers) @_modifiers . (parameter) @param.rest)
  (#match? @_modifiers "\\bvararg\\b"))

; These take their defaults from the function that they stand for.
(function_declaration (modifiers [(member_modifier "override") (platform_modifier "actual")])
  (function_value_parameters (parameter) @param.optional))

(class_parameter (identifier) @name . ":" . (_) @type @ref.par ("=" . (_) @value)?) @param
(class_parameter (modifiers (parameter_modifier "vararg"))) @param.rest
(class_parameter (modifiers (parameter_modifier "vararg")) ["val" "var"] . (identifier) @name) @def.attr
(class_parameter ["val" "var"] . (identifier) @name . (_) @type) @def.attr

; A class with no parameters has a constructor that takes none, and never its base's.
[(class_parameters ")" @param.separator) (class_declaration (delegation_specifiers) @param.separator)]

; (Cart, Int) -> Unit, Cart.() -> Unit
(function_type_parameters [(user_type) (nullable_type) (function_type) (parenthesized_type)] @type @param)
(function_type (_) @type @param.self . (function_type_parameters))

(lambda_parameters (variable_declaration (identifier) @name (_)? @type @ref.par) @param)
(lambda_parameters (multi_variable_declaration) @pattern @param)

; { it.total() }, unless it is given to a function that is known to pass nothing
([(call_expression . (_) @_callee (annotated_lambda (lambda_literal "{" @param) @_lambda))
  (value_argument (lambda_literal "{" @param) @_lambda)
  (property_declaration (lambda_literal "{" @param) @_lambda)
  (assignment (lambda_literal "{" @param) @_lambda)
  (function_body (lambda_literal "{" @param) @_lambda)
  (return_expression (lambda_literal "{" @param) @_lambda)]
  (#not-match? @_callee "\\b(run|apply|runCatching|buildString|buildList|launch|async|withLock)$")
  (#not-match? @_callee "^(with|withContext|synchronized)[(]")
  (#not-match? @_lambda "^[{][\\w\\s,():<>?.*@]*->")
  (#match? @_lambda "\\bit\\b")
  (#set! name "it"))

; ---- Properties and locals

(property_declaration (modifiers (property_modifier "const")) (variable_declaration (identifier) @name (_)? @type)
  "=" . (_) @value) @def.constant
(property_declaration (variable_declaration (identifier) @name (_)? @type @ref.par)
  [("=" . (_) @value) (property_delegate) @value]?) @def.variable
(property_declaration (getter (function_body "=" . (_) @value))) @of
(property_declaration [(getter) (setter)] @body) @of
(property_declaration (multi_variable_declaration) @pattern "=" . (_) @value) @local

; The lambda need not spell out the parameters of its property's type.
(property_declaration (lambda_literal)) @wrapped

[(getter) (setter)] @scope.function
(property_declaration (variable_declaration (identifier) (_)? @type) (setter (identifier) @name @local))
(property_declaration (variable_declaration (identifier) (_)? @type) [(getter) (setter)] @local (#set! name "field"))

((for_statement [(variable_declaration (identifier) @name (_)? @type @ref.par) (multi_variable_declaration) @pattern]
  . "in" . (_) @each) @local
  (#set! via "iterator next"))
(when_subject (variable_declaration (identifier) @name (_)? @type @ref.par) . (_) @value) @local
(catch_block (identifier) @name . (_) @type @ref.par) @local

[(block) (for_statement) (when_expression) (catch_block)] @scope.block
