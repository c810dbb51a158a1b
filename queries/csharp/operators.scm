; The members that C#'s operators call.

; net + tax, total += tax, -total, total++
(binary_expression left: _ @receiver operator: _ @key right: _ @arg) @operator
((assignment_expression left: _ @receiver operator: _ @_operator right: _ @arg) @operator
  (#match? @_operator "^[^?]+=$")
  (#split! @_operator "^(?<key>.+)=$"))
[(prefix_unary_expression ["!" "+" "-" "~" "++" "--"] @key (_) @receiver)
 (postfix_unary_expression (_) @receiver ["++" "--"] @key)] @operator

((element_access_expression expression: _ @receiver subscript: (_ "[" @key) @args) @operator (#set! spelled "this[]"))

; foreach (var item in cart)
((foreach_statement "in" @key @operator right: (_) @receiver) (#set! spelled "GetEnumerator"))
