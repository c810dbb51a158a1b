; The methods that Scala calls without naming them. An infix operator is an ordinary name, and `apply` is among
; `call_members`.

; item :: items
((infix_expression left: (_) @arg operator: (_) @key right: (_) @receiver) @operator (#match? @key ":$"))

; -total
((prefix_expression ["!" "+" "-" "~"] @key (_) @receiver) @operator (#set! spelled "unary_{}"))

; grid(row, column) = cell
((assignment_expression left: (call_expression function: (_) @receiver arguments: (_) @args) "=" @key @operator
  right: (_) @arg)
  (#set! spelled "update"))

; case Email(user, host): the bracket stands for the value that is matched.
((case_class_pattern type: (_) @receiver "(" @key @operator @arg) (#set! spelled "unapply unapplySeq"))
