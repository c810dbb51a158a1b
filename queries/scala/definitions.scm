; What Scala code declares.

[(block_comment) (comment)] @doc
(annotation) @decorator
((annotation name: (_) @_name) @test
  (#resolves-to? @_name "org.junit.Test" "org.junit.jupiter.api.Test" "org.junit.jupiter.params.ParameterizedTest"))

; A suite's tests are calls in its body, so the suite is the test.
(([(class_definition extend: (_ type: (_) @_base)) (object_definition extend: (_ type: (_) @_base))] @test)
  (#match? @_base "(Fun|Effect|Check|Test|Simple|IO)Suite$|(Flat|Word|Fun|Free|Feature|Prop)Spec(Like)?$"))
(([(class_definition extend: (_ type: (_) @_base)) (object_definition extend: (_ type: (_) @_base))] @test)
  (#any-of? @_base "Specification" "ZIOSpecDefault"))

[(access_modifier) (end_marker)] @skip

; ---- Packages and imports

(package_clause name: (_) @name body: (_)) @scope.module
((package_clause name: (_) @name !body) @package (#set! open))
(package_object name: (_) @name) @scope.module

; import shop.Cart, shop.Prices._, shop.{Cart => Basket, Item}
(import_declaration ["import" ","] . ((identifier) @import.path . ".")+ .
  [[(identifier) (operator_identifier)] @import.name
   (namespace_wildcard) @import.all
   (as_renamed_identifier name: (_) @import.name alias: (identifier) @import.alias)
   (namespace_selectors
     [[(identifier) (operator_identifier)] @import.name
      (namespace_wildcard) @import.all
      (_ name: (_) @import.name alias: (identifier) @import.alias)])]) @import
[(import_declaration) (export_declaration)] @skip

; ---- Types. `Cart(...)` calls a case class itself, but any other class's companion if it has one.

(class_definition "case" name: (_) @space.value)
[(class_definition name: (_) @name @space.type body: (_)? @body)
 (trait_definition name: (_) @name @space.type body: (_)? @body)
 (enum_definition name: (_) @name @space.type body: (_) @body)
 (full_enum_case name: (_) @name)] @def.class
(object_definition name: (_) @name body: (_)? @body) @def.class @singleton
(simple_enum_case name: (_) @name) @def.attr @variant
(type_definition name: (_) @name [type: (_) @type @ref.par bound: (upper_bound) @type]?) @def.type
(type_definition (opaque_modifier)) @scope.type

; The companion's `apply` may take other arguments than the class.
(((class_definition) @wrapped . (object_definition) @_companion) (#match? @_companion "def apply\\b"))

[(class_definition extend: (_ type: (_) @ref.inh))
 (trait_definition extend: (_ type: (_) @ref.inh))
 (object_definition extend: (_ type: (_) @ref.inh))
 (enum_definition extend: (_ type: (_) @ref.inh))
 (full_enum_case extend: (_ type: (_) @ref.inh))]
(enum_definition name: (_) @base body: (_ (enum_case_definitions (full_enum_case !extend) @scope.type)))

; An enum's cases are its companion's.
(((enum_definition name: (_) @base) (object_definition name: (_) @_name) @scope.type) (#eq? @base @_name))

; trait Audited { self: Ledger => ... }
(self_type (identifier) . (_) @base @ref.par)
(self_type . (identifier) @name) @local @value @self

; new Runnable { ... }
(instance_expression . [(compound_type (_) @base) (_) @base] (template_body) @scope.type)

(type_parameters name: (identifier) @name @typeparam . (type_parameters)? . (upper_bound)? @type)
[(covariant_type_parameter name: (identifier) @name (upper_bound)? @type)
 (contravariant_type_parameter name: (identifier) @name (upper_bound)? @type)] @typeparam
[(upper_bound) (lower_bound) (context_bound) (view_bound)] @ref.par

; ---- Functions

; In an object, an extension method or an implicit class's keeps its name there, and is the extended type's too.
((template_body
  [(extension_definition . (type_parameters)? . (parameters . (parameter type: (_) @owner))
     (function_definition name: (_) @name) @def.function)
   (class_definition (modifiers "implicit") . name: (_) . (type_parameters)?
     . (class_parameters . (class_parameter type: (_) @owner))
     body: (_ (function_definition name: (_) @name) @def.function))])
  (#set! open))

(function_definition name: (_) @name return_type: (_)? @returns @ref.ret body: (_) @body) @def.function
(function_declaration name: (_) @name return_type: (_)? @returns @ref.ret) @def.function @declaration
((function_definition name: (_) @_name) @constructor (#eq? @_name "this"))
((annotation name: (_) @_name) @entry (#eq? @_name "main"))
((object_definition extend: (_ type: (_) @_base)) @entry
  (#any-of? @_base "App" "IOApp" "IOApp.Simple" "ZIOAppDefault"))
((object_definition body: (_ (function_definition name: (_) @_name) @constructor)) (#eq? @_name "apply"))

; def total: Int, where `total(...)` applies the result.
([(function_definition name: (_) @_name . (type_parameters)? . [":" "="])
  (function_declaration name: (_) @_name . (type_parameters)? . ":")] @property
  (#not-match? @_name "^unary_"))

; extension (cart: Cart) def total = ...
(compilation_unit (extension_definition . (type_parameters)? . (parameters . (parameter type: (_) @owner))
  (function_definition) @of))
(extension_definition (parameters (parameter name: (_) @name type: (_) @type) @local))
((extension_definition) @scope.block (#set! header))

; given order: Ordering[Cart] = ..., given Ordering[Cart] with { ... }
(given_definition name: (_) @name return_type: (_) @ref.inh
  body: [(template_body) (with_template_body)] @body) @def.class @singleton
(given_definition name: (_) @name return_type: (_) @type @ref.par body: (_)? @value) @def.constant
(given_definition !name return_type: (_) @base @ref.par body: [(template_body) (with_template_body)] @scope.type)
(given_definition (parameters (parameter name: (_) @name type: (_) @type) @local))

; ---- Parameters. All of a function's lists make one, in which only the first list is required.

(_ name: (_) [(parameters (parameter name: (_) @name type: (_) @type default_value: (_)? @value) @param)
              (class_parameters (class_parameter name: (_) @name type: (_) @type default_value: (_)? @value) @param)])
[(parameter type: (_) @ref.par) (class_parameter type: (_) @ref.par) (parameters type: (_) @ref.par)]
[(parameter type: (repeated_parameter_type)) (class_parameter type: (repeated_parameter_type))] @param.rest
(_ name: (_) [(parameters ["implicit" "using"] [(parameter) type: (_)] @param.optional)
              (class_parameters ["implicit" "using"] (class_parameter) @param.optional)])
(_ name: (_) (parameters) . (type_parameters)? . (parameters (parameter) @param.optional))
(_ (class_parameters) . (class_parameters (class_parameter) @param.optional))

; An override takes its defaults from the method that it overrides.
(function_definition (modifiers "override") (parameters (parameter) @param.optional))

; A class with no parameters has a constructor that takes none, and never its base's.
[(class_definition !class_parameters extend: (_) @param.separator)
 (class_definition class_parameters: (_ ")" @param.separator) . [(extends_clause) (template_body)])]

(class_parameter ["val" "var"] name: (_) @name type: (_) @type) @def.attr
[(class_definition "case" name: (_) . (type_parameters)? . (access_modifier)? .
   (class_parameters (class_parameter name: (_) @name type: (_) @type) @def.attr))
 (full_enum_case (class_parameters (class_parameter name: (_) @name type: (_) @type) @def.attr))]

(parameter_types (_) @type @param)
(binding name: (_)? @name type: (_)? @type @ref.par) @param
[(lambda_expression parameters: [(identifier) (wildcard)] @name @param)
 (colon_argument lambda_start: [(identifier) (wildcard)] @name @param)]

; ---- Values and locals

(val_definition pattern: (identifier) @name type: (_)? @type @ref.par value: (_) @value) @def.constant
(val_definition pattern: (identifiers (identifier) @name) type: (_)? @type @ref.par value: (_) @value) @def.constant
(val_definition pattern: (_) @pattern value: (_) @value) @def.constant
(var_definition pattern: (_) @pattern type: (_)? @type @ref.par value: (_) @value) @def.variable
(val_declaration name: (_) @name type: (_) @type @ref.par) @def.constant
(var_declaration name: (_) @name type: (_) @type @ref.par) @def.variable

; for (item <- items; price = item.price)
(enumerator . (_) @pattern . "<-" . (_) @each) @local
(enumerator . (_) @pattern . "=" . (_) @value) @local

(match_expression value: (_) @value body: (_ (case_clause pattern: (_) @pattern) @local))
[(case_clause pattern: (_) @pattern) (catch_clause pattern: (_) @pattern)] @local

((infix_pattern operator: (_) @_operator right: (_) @pattern) @local (#any-of? @_operator "::" "+:"))

[(block) (indented_block) (case_clause) (catch_clause) (for_expression)] @scope.block
