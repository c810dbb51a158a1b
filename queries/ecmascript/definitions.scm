; What JavaScript and TypeScript both declare.

(comment) @doc
(decorator) @decorator
[(lexical_declaration) (variable_declaration)] @wrapper
(export_statement) @wrapper @export
(expression_statement (assignment_expression)) @wrapper

; ---- Functions and classes

([(function_declaration name: (_) @name body: (_) @body)
  (generator_function_declaration name: (_) @name body: (_) @body)] @def.function
  (#set! rebinds))
(class_declaration name: (_) @name body: (_) @body) @def.class

; const Cart = class { ... }
(class body: (_)) @scope.type
(variable_declarator name: (identifier) @name value: (class)) @def.variable

(class_body (method_definition
  name: [(property_identifier) (private_property_identifier) (string) (computed_property_name)] @name
  body: (_) @body) @def.method)
((method_definition name: (_) @_name) @constructor (#eq? @_name "constructor"))
(method_definition ["get" "set"] @property)
"static" @static

; export default function () {}, and the same with a class
((export_statement value: [(function_expression !name) (arrow_function) (class !name) (object)] @value)
  @def.variable @export
  (#set! name "default"))

; ---- Variables and locals

; const BANDS = Object.freeze({ fm: 1 }) is that object.
((lexical_declaration "const" (variable_declarator
   name: (identifier) @name
   . value: (call_expression function: (_) @_freeze arguments: (arguments . (_) @value .))) @def.constant)
  (#eq? @_freeze "Object.freeze")
  (#resolves-to? @_freeze "Object.freeze"))

; A closure that its function hands out is a symbol: const add = () => {}; return { add }
((statement_block
   (_ (variable_declarator name: (identifier) @name value: (arrow_function) @value) @def.constant)
   (return_statement (object [(shorthand_property_identifier) @_entry (pair value: (identifier) @_entry)])))
  (#eq? @_entry @name)
  (#set! symbol))

(lexical_declaration "const" (variable_declarator name: (identifier) @name value: (_)? @value) @def.constant)
(lexical_declaration "const"
  (variable_declarator name: [(object_pattern) (array_pattern)] @pattern value: (_)? @value) @def.constant)
(lexical_declaration (variable_declarator name: (_) @pattern value: (_)? @value) @def.variable)
(program (variable_declaration (variable_declarator name: (_) @pattern value: (_)? @value) @def.variable))
(export_statement (variable_declaration (variable_declarator name: (_) @pattern value: (_)? @value) @def.variable))
((variable_declarator name: (_) @pattern value: (_)? @value) @local (#set! hoist))

(assignment_expression left: (identifier) @name right: (_) @value) @assign
(assignment_expression left: (object_pattern) @pattern right: (_) @value) @assign
(for_in_statement kind: _ left: (_) @pattern "of" right: (_) @each) @local
(for_in_statement kind: _ left: (_) @pattern "in") @local
(catch_clause parameter: (_) @pattern) @local
(function_expression name: (identifier) @name) @local

[(statement_block) (for_statement) (for_in_statement) (catch_clause) (switch_body)] @scope.block
(if_statement consequence: (_) @branch)
[(else_clause) (switch_case) (catch_clause) (while_statement)] @branch

(arrow_function parameter: (identifier) @pattern @param)

; ---- Modules

; import Cart, { total as sum }, * as shop from "./shop"
((import_statement (import_clause (identifier) @import.alias) source: (_) @import.file) @import (#set! name "default"))
((import_statement (import_clause (namespace_import (identifier) @import.alias)) source: (_) @import.file) @import
  (#set! bind "package"))
(import_statement
  (import_clause (named_imports (import_specifier name: _ @import.name alias: (_)? @import.alias)))
  source: (_) @import.file) @import
((import_statement . source: (_) @import.file) @import (#set! bind "nothing"))

; export { total as sum }, *, * as shop from "./shop"
((export_statement
  [(export_clause (export_specifier name: _ @import.name alias: _? @import.alias))
   (namespace_export (_) @import.alias)
   "*" @import.all]
  source: (_) @import.file) @import
  (#set! export_only))

; export { total as sum }
((export_statement (export_clause (export_specifier name: (_) @value alias: _ @name) @alias) !source)
  (#set! export_only))
((export_statement (export_clause (export_specifier name: (_) @name @value !alias) @alias) !source)
  (#set! export_only))

; export default Cart, or a declaration
((export_statement "default" [declaration: (_ name: (_) @value) value: (_) @value]) @alias
  (#set! name "default")
  (#set! export_only))
