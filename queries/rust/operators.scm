; The trait methods that Rust's operators call.

((binary_expression left: (_) @receiver operator: "+" @key right: (_) @arg) @operator (#set! spelled "add"))
((binary_expression left: (_) @receiver operator: "-" @key right: (_) @arg) @operator (#set! spelled "sub"))
((binary_expression left: (_) @receiver operator: "*" @key right: (_) @arg) @operator (#set! spelled "mul"))
((binary_expression left: (_) @receiver operator: "/" @key right: (_) @arg) @operator (#set! spelled "div"))
((binary_expression left: (_) @receiver operator: "%" @key right: (_) @arg) @operator (#set! spelled "rem"))
((binary_expression left: (_) @receiver operator: "&" @key right: (_) @arg) @operator (#set! spelled "bitand"))
((binary_expression left: (_) @receiver operator: "|" @key right: (_) @arg) @operator (#set! spelled "bitor"))
((binary_expression left: (_) @receiver operator: "^" @key right: (_) @arg) @operator (#set! spelled "bitxor"))
((binary_expression left: (_) @receiver operator: "<<" @key right: (_) @arg) @operator (#set! spelled "shl"))
((binary_expression left: (_) @receiver operator: ">>" @key right: (_) @arg) @operator (#set! spelled "shr"))
((binary_expression left: (_) @receiver ["==" "!="] @key @operator right: (_) @arg) (#set! spelled "eq"))
((binary_expression left: (_) @receiver ["<" "<=" ">" ">="] @key @operator right: (_) @arg)
  (#set! spelled "partial_cmp"))
((unary_expression "-" @key (_) @receiver) @operator (#set! spelled "neg"))
((unary_expression "!" @key (_) @receiver) @operator (#set! spelled "not"))

((compound_assignment_expr left: (_) @receiver "+=" @key @operator right: (_) @arg) (#set! spelled "add_assign"))
((compound_assignment_expr left: (_) @receiver "-=" @key @operator right: (_) @arg) (#set! spelled "sub_assign"))
((compound_assignment_expr left: (_) @receiver "*=" @key @operator right: (_) @arg) (#set! spelled "mul_assign"))
((compound_assignment_expr left: (_) @receiver "/=" @key @operator right: (_) @arg) (#set! spelled "div_assign"))
((compound_assignment_expr left: (_) @receiver "&=" @key @operator right: (_) @arg) (#set! spelled "bitand_assign"))
((compound_assignment_expr left: (_) @receiver "|=" @key @operator right: (_) @arg) (#set! spelled "bitor_assign"))

; grid[at] = cell, &mut grid[at]
([(assignment_expression left: (index_expression . (_) @receiver "[" @key (_) @arg) @operator)
  (compound_assignment_expr left: (index_expression . (_) @receiver "[" @key (_) @arg) @operator)
  (reference_expression (mutable_specifier) value: (index_expression . (_) @receiver "[" @key (_) @arg) @operator)]
  (#set! spelled "index_mut"))
((index_expression . (_) @receiver "[" @key (_) @arg) @operator (#set! spelled "index"))

; for item in cart
((for_expression "in" @key @operator value: (_) @receiver) (#set! spelled "into_iter"))
