; What Go code declares.

(comment) @doc
[(type_declaration) (const_declaration) (var_declaration)] @wrapper
(package_clause (package_identifier) @name) @package

; import "shop/cart", basket "shop/cart", . "shop/cart", _ "shop/cart"
((import_spec !name path: (_) @import.file) @import (#set! bind "package"))
(import_spec name: [(package_identifier) @import.alias (dot) @import.all (blank_identifier)]
  path: (_) @import.file) @import

; ---- Types

(type_spec name: (_) @name type: (struct_type) @body) @def.class
(type_spec name: (_) @name type: (interface_type) @body) @def.class @structural
(type_alias name: (_) @name type: (_) @type @ref.par) @def.type

; type Grams int has methods of its own, and the fields or elements of what it is made of.
(type_spec name: (_) @name type: (function_type) @type @ref.par) @def.type @scope.type
(type_spec name: (_) @name type: [(type_identifier) (qualified_type) (generic_type) (slice_type) (array_type) (map_type)
  (pointer_type) (channel_type) (parenthesized_type)] @base @ref.par) @def.type @scope.type

; A struct or interface that is not the whole of a named type.
[(field_declaration type: [(struct_type) (interface_type)] @scope.type)
 (parameter_declaration type: [(struct_type) (interface_type)] @scope.type)
 (var_spec type: [(struct_type) (interface_type)] @scope.type)
 (composite_literal type: (struct_type) @scope.type)
 (type_assertion_expression type: (interface_type) @scope.type)
 (slice_type (struct_type) @scope.type)
 (array_type (struct_type) @scope.type)
 (implicit_length_array_type (struct_type) @scope.type)
 (map_type (struct_type) @scope.type)
 (pointer_type (struct_type) @scope.type)
 (channel_type (struct_type) @scope.type)]

(field_declaration name: (_) @name type: (_) @type @ref.par) @def.attr
(method_elem name: (_) @name result: (_)? @returns @ref.ret) @def.method

(field_declaration !name type: (_) @ref.inh)
(interface_type (type_elem . [(type_identifier) (qualified_type) (generic_type)] @ref.inh .))

(type_parameter_declaration name: (_) @name type: (_) @type @ref.par) @typeparam

; ---- Functions

(function_declaration name: (_) @name result: (_)? @returns @ref.ret body: (_)? @body) @def.function
((function_declaration name: (_) @_name) @test
  (#match? @_name "^(Test|Benchmark|Fuzz|Example)([^a-z]|$)")
  (#not-eq? @_name "TestMain"))
((function_declaration name: (_) @_name) @entry (#eq? @_name "init"))

; func (r *Rack[T]) Add(item T)
(method_declaration
  receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name
  result: (_)? @returns @ref.ret
  body: (_)? @body) @def.method
(method_declaration receiver: (parameter_list (parameter_declaration name: (_)? @name type: (_) @type) @param.self))
(method_declaration receiver: (parameter_list (parameter_declaration type:
  [(generic_type type_arguments: (_ (type_elem (type_identifier) @name) @typeparam))
   (pointer_type (generic_type type_arguments: (_ (type_elem (type_identifier) @name) @typeparam)))])))

(_ parameters: (parameter_list
  [(parameter_declaration name: (_)? @name type: (_) @type) @param
   (variadic_parameter_declaration name: (_)? @name type: (_) @type) @param.rest]))
[(parameter_declaration type: (_) @ref.par) (variadic_parameter_declaration type: (_) @ref.par)]
(_ result: (parameter_list (parameter_declaration name: (_) @name type: (_) @type) @local))

; ---- Variables and locals

(const_spec name: (identifier) @name type: (_)? @type @ref.par value: (expression_list . (_) @value .)?) @def.constant

; var width, height = size()
(var_spec name: (_) @inner) @tuple
(var_spec . name: (_) . name: (_) !type value: (_) @value) @def.variable @pattern
(var_spec name: (identifier) @name type: (_)? @type @ref.par value: (expression_list . (_) @value .)?) @def.variable

; circle, ok := shape.(Circle)
(short_var_declaration
  left: (expression_list . (identifier) @name)
  right: (expression_list . [(type_assertion_expression) (index_expression) (unary_expression)] @value .)) @local
(short_var_declaration left: (_) @pattern right: (_) @value) @local
((range_clause left: (_) @pattern ":=" right: (_) @each) @local (#set! via "ranged"))
(receive_statement left: (_) @pattern ":=" right: (_) @value) @local

; switch shape := value.(type) { case Circle: ... }
(type_switch_statement alias: (expression_list (identifier) @name) value: (_) @value) @local
(type_switch_statement alias: (expression_list (identifier) @inner)
  (type_case . type: (_) @type . (statement_list) @within) @narrow)

[(block) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement) (expression_case)
 (type_case) (default_case) (communication_case)] @scope.block

; ---- Build tags

; //go:build linux && !appengine
((source_file (comment) @condition @inject (package_clause)) @conditional
  (#match? @inject "^//go:build ")
  (#set! take "^//go:build (.*)")
  (#set! before "package p; var _ = "))

; Of the older form, the first tag decides: // +build !appengine,!js
((source_file (comment) @condition @inject (package_clause)) @conditional
  (#match? @inject "^// [+]build ")
  (#set! take "^// [+]build (!?[A-Za-z0-9_]+)")
  (#set! before "package p; var _ = "))

(unary_expression operator: "!" @key operand: (_) @inner) @operation
(binary_expression left: (_) @inner operator: ["&&" "||"] @key right: (_) @inner) @operation
