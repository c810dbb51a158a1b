; What code elsewhere cannot use, and which imports wait.

; #total() {}
(method_definition name: (private_property_identifier)) @internal

; import("./cart"), and require("./cart") in a function
(call_expression function: (import)) @lazy
(variable_declarator value: (await_expression (call_expression function: (import)))) @lazy
[(function_declaration) (function_expression) (arrow_function) (method_definition)] @lazy

; const app = new Vue(options), var timer = setInterval(poll): no one reads the name, but the statement does the work.
; A component or a constant, which has a capital, is made to be used.
((program (_ (variable_declarator name: (identifier) @_name value: [(call_expression) (new_expression)]) @implicit))
  (#match? @_name "^[a-z_$]"))
(variable_declarator value: (new_expression constructor: [(class) (parenthesized_expression (class))])) @implicit
