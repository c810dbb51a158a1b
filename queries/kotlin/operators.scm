; The functions that Kotlin's operators call.

((binary_expression left: (_) @receiver "+" @key right: (_) @arg) @operator (#set! spelled "plus"))
((binary_expression left: (_) @receiver "-" @key right: (_) @arg) @operator (#set! spelled "minus"))
((binary_expression left: (_) @receiver "*" @key right: (_) @arg) @operator (#set! spelled "times"))
((binary_expression left: (_) @receiver "/" @key right: (_) @arg) @operator (#set! spelled "div"))
((binary_expression left: (_) @receiver "%" @key right: (_) @arg) @operator (#set! spelled "rem"))
((binary_expression left: (_) @receiver ["<" "<=" ">" ">="] @key @operator right: (_) @arg) (#set! spelled "compareTo"))
((binary_expression left: (_) @receiver ["==" "!="] @key @operator right: (_) @arg)
  (#not-eq? @arg "null")
  (#set! spelled "equals"))
((range_expression . (_) @receiver ".." @key (_) @arg) @operator (#set! spelled "rangeTo"))
((in_expression left: (_) @arg ["in" "!in"] @key right: (_) @receiver) @operator (#set! spelled "contains"))

((assignment left: (_) @receiver "+=" @key @operator right: (_) @arg) (#set! spelled "plusAssign plus"))
((assignment left: (_) @receiver "-=" @key @operator right: (_) @arg) (#set! spelled "minusAssign minus"))
((assignment left: (_) @receiver "*=" @key @operator right: (_) @arg) (#set! spelled "timesAssign times"))
((assignment left: (_) @receiver "/=" @key @operator right: (_) @arg) (#set! spelled "divAssign div"))
((assignment left: (_) @receiver "%=" @key @operator right: (_) @arg) (#set! spelled "remAssign rem"))

((unary_expression operator: "-" @key @operator argument: (_) @receiver) (#set! spelled "unaryMinus"))
((unary_expression operator: "+" @key @operator argument: (_) @receiver) (#set! spelled "unaryPlus"))
((unary_expression operator: "!" @key @operator argument: (_) @receiver) (#set! spelled "not"))
([(unary_expression "++" @key @operator (_) @receiver) (unary_expression (_) @receiver "++" @key @operator)]
  (#set! spelled "inc"))
([(unary_expression "--" @key @operator (_) @receiver) (unary_expression (_) @receiver "--" @key @operator)]
  (#set! spelled "dec"))

; grid[row, column] = cell
((assignment left: (index_expression . (_) @receiver "[" @key (_) @arg) @operator "=" right: (_) @arg)
  (#set! spelled "set"))
((index_expression . (_) @receiver "[" @key (_) @arg) @operator (#eq? @key "[") (#set! spelled "get"))

; for (item in cart)
((for_statement "in" @key @operator . (_) @receiver) (#set! spelled "iterator"))
