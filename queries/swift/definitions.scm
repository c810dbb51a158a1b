; What Swift code declares.

[(comment) (multiline_comment)] @doc
(attribute) @decorator
((attribute . (user_type) @_name) @test (#resolves-to? @_name "Testing.Test"))
((attribute) @entry (#any-of? @entry "@main" "@UIApplicationMain" "@NSApplicationMain"))
((class_body (function_declaration (modifiers (property_modifier)) name: (_) @_name) @entry) (#eq? @_name "main"))
((class_body (function_declaration name: (simple_identifier) @_name . "(" . ")") @test) (#match? @_name "^test"))
((source_file (_ (modifiers (visibility_modifier) @private))) (#any-of? @private "private" "fileprivate"))
[(modifiers (property_modifier ["static" "class"]) @static) (function_declaration "class" @static)]

; Every file sees the whole project, so an import binds nothing.
((import_declaration (identifier . (simple_identifier) @import.file)) @import (#set! bind "nothing"))
[(directive) (availability_condition) (operator_declaration) (precedence_group_declaration)] @skip

; ---- Types

(class_declaration declaration_kind: "extension" name: (_) @owner) @extension
[(class_declaration declaration_kind: ["class" "struct" "enum" "actor"] name: (_) @name body: (_) @body)
 (protocol_declaration name: (_) @name body: (_) @body)] @def.class
(inheritance_specifier inherits_from: (user_type) @ref.inh)

(typealias_declaration (type_identifier) @name "=" (_) @type @ref.par .) @def.type
(associatedtype_declaration (type_identifier) @name (":" . (_) @type @ref.par)?) @def.type

; case circle(radius: Double), point
(enum_entry name: (simple_identifier) @name . (enum_type_parameters)? @type @ref.par) @def.attr @variant

(type_parameter . [(type_identifier) @name (type_parameter_pack (user_type (type_identifier) @name))]
  (_)? @type @ref.par) @typeparam
(inheritance_constraint (identifier . (simple_identifier) @name .) (_) @type .) @bound
(type_constraints) @ref.par

; ---- Functions

[(function_declaration "func" . name: _ @name body: (_) @body)
 (protocol_function_declaration "func" . name: _ @name)] @def.function
(init_declaration name: "init" @name body: (_)? @body) @def.method @constructor
(init_declaration "(" @returns @self.type @skip) @of
(deinit_declaration "deinit" @name body: (_) @body) @def.method
(subscript_declaration "subscript" @name (computed_property)? @body) @def.method
(macro_declaration (simple_identifier) @name @space.macro (macro_definition)? @body (#set! function)) @def.macro
[(function_declaration "->" . [(parameter_modifiers) (type_modifiers)]? . (_) @returns @ref.ret)
 (protocol_function_declaration "->" . [(parameter_modifiers) (type_modifiers)]? . (_) @returns @ref.ret)
 (subscript_declaration "->" . (_) @returns @ref.ret)] @of
(protocol_body [(protocol_function_declaration) (init_declaration) (subscript_declaration)] @declaration)

; Beside these initialisers, a type keeps those that it inherits or is given.
(class_declaration declaration_kind: ["extension" "enum"] body: (_ (init_declaration) @wrapped))
(init_declaration (modifiers (member_modifier "convenience"))) @wrapped
(protocol_body (init_declaration) @wrapped)

; ---- Parameters: `_ item: Item`, `to cart: Cart`, `count: Int`. A default stands beside its parameter.

(parameter name: (simple_identifier) @name) @param
((parameter . (simple_identifier) @label) @param.positional (#eq? @label "_"))

; An operator's parameters have no labels, and a subscript's only those that it spells out.
([(_ [(simple_identifier) "init"] (parameter . (simple_identifier) @label) @param.labelled)
  (subscript_declaration (parameter external_name: (_) @label) @param.labelled)]
  (#not-eq? @label "_"))
(parameter external_name: (_) @skip)
(parameter ":" (_) @type @ref.par .) @param
(parameter "...") @param.rest
(_ (parameter) @param . default_value: (_) @value)

; (Cart, _ count: Int) -> Void
(function_type params: (tuple_type (tuple_type_item (_) @type .) @param))
(lambda_parameter name: (simple_identifier) @name) @param
(lambda_parameter ":" (_) @type @ref.par .) @param

; { $0.total < $1.total }. The `@name` keeps the two apart.
((lambda_literal !type "{" @param) @_closure (#match? @_closure "[$][01]") (#set! name "$0"))
((lambda_literal !type "{" @param @name) @_closure (#match? @_closure "[$]1") (#set! name "$1"))

; map(\.total) is a closure too, in which the dot stands for the parameter.
((value_argument value: (navigation_expression target: (key_path_expression) @param)) (#eq? @param "\\")
  (#set! name "."))

; ---- Properties and locals

(property_declaration (value_binding_pattern "let")
  name: (_) @pattern . (type_annotation)? @type . value: (_)? @value) @def.constant
(property_declaration (value_binding_pattern "var")
  name: (_) @pattern . (type_annotation)? @type . value: (_)? @value) @def.variable
(property_declaration [(computed_property) (willset_didset_block)] @body) @of
(protocol_property_declaration name: (_ (simple_identifier) @name) (type_annotation) @type) @def.attr

; The closure need not spell out the parameters of its property's type.
(property_declaration value: (lambda_literal)) @wrapped

; set(cart), didSet { oldValue }
(property_declaration (type_annotation)? @type (_ [(computed_setter (simple_identifier) @name @local)
  (willset_clause (simple_identifier) @name @local) (didset_clause (simple_identifier) @name @local)]))
((property_declaration (type_annotation)? @type (_ [(computed_setter) (willset_clause)] @local))
  (#set! name "newValue"))
((property_declaration (type_annotation)? @type (_ (didset_clause) @local)) (#set! name "oldValue"))

; [weak cart = self.cart]
(capture_list_item name: (simple_identifier) @name value: (_) @value) @local

; if let cart = carts.first. In `if let cart`, the name keeps its meaning.
(_ bound_identifier: (_) @name @local . (type_annotation)? @type . "=" . (_) @value)

; if case .circle(let radius) = shape
(_ condition: "." . (simple_identifier) . "(" @pattern @local . [(pattern) ((simple_identifier) . ":")]+ . "="
  . (_) @value)
(_ condition: (pattern) @pattern @local)

((for_statement item: (_) @pattern (type_annotation)? @type collection: (_) @each) @local
  (#set! via "makeIterator next"))
(switch_statement expr: (_) @value (switch_entry (switch_pattern (pattern) @pattern) @local))
(catch_block error: (_) @pattern) @local
((catch_block !error) @local (#set! name "error"))

[(statements) (if_statement) (while_statement) (for_statement) (switch_entry) (catch_block) (computed_setter)
 (willset_clause) (didset_clause)] @scope.block
