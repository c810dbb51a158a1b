; The functions that Swift's operators and subscripts call.

; total != other is !(total == other).
([(equality_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (infix_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)] @operator
  (#eq? @key "!=")
  (#set! spelled "== !=")
  (#set! or_name))

; net + tax, total += tax, -total
([(additive_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (multiplicative_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (equality_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (comparison_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (bitwise_operation lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (infix_expression lhs: (_) @receiver op: _ @key rhs: (_) @arg)
  (assignment target: (_) @receiver operator: _ @key result: (_) @arg)
  (prefix_expression operation: _ @key target: (_) @receiver)] @operator
  (#not-any-of? @key "=" "." "&")
  (#set! or_name))

((call_expression . (_) @receiver (call_suffix (value_arguments "[" @key) @args)) @operator (#set! spelled "subscript"))
