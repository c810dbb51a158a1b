; The functions that C++'s operators call, and the pointers and constants that decide which.

; net + tax, total += tax, -total, ++cursor
([(binary_expression left: (_) @receiver operator: _ @key right: (_) @arg)
  (assignment_expression left: (_) @receiver operator: _ @key right: (_) @arg)
  (unary_expression operator: _ @key argument: (_) @receiver)
  (pointer_expression operator: "*" @key argument: (_) @receiver)
  (update_expression operator: _ @key argument: (_) @receiver)] @operator
  (#set! spelled "operator{}")
  (#set! or_name))

; cursor++ passes a number that is not written.
((update_expression argument: (_) @receiver operator: _ @key @arg) @operator
  (#set! spelled "operator{}")
  (#set! or_name))

((subscript_expression argument: (_) @receiver indices: (_ "[" @key) @args) @operator (#set! spelled "operator[]"))
((field_expression argument: (_) @receiver operator: "->" @key @operator)
  (#not-eq? @receiver "this")
  (#set! spelled "operator->"))

; Less()(a, b). A call of a name finds `operator()` through `call_members`.
((call_expression
  function: [(call_expression) (compound_literal_expression) (subscript_expression)] @receiver
  arguments: (_ "(" @key) @args) @operator
  (#set! spelled "operator()"))

; for (Item item : cart)
((for_range_loop ":" @key @operator right: (_) @receiver) (#set! spelled "begin end"))

; ---- Pointers and constants

(_ type: (_) @pointer
  declarator: [(pointer_declarator) (array_declarator) (abstract_pointer_declarator) (abstract_array_declarator)
               (init_declarator declarator: [(pointer_declarator) (array_declarator)])])
[(this) (new_expression) (pointer_expression operator: "&") (string_literal) (raw_string_literal)
 (concatenated_string)] @pointer

[(_ (type_qualifier "const") type: (_) @const) (_ type: (_) @const (type_qualifier "const"))]
(function_declarator (type_qualifier "const") @readonly)
