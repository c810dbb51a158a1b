; What code elsewhere cannot use, and which imports wait.

; #total() {}
(method_definition name: (private_property_identifier)) @internal

; import("./cart"), and require("./cart") in a function
(call_expression function: (import)) @lazy
(variable_declarator value: (await_expression (call_expression function: (import)))) @lazy
[(function_declaration) (function_expression) (arrow_function) (method_definition)] @lazy
