; What R expressions stand for, and which names they use.

((extract_operator lhs: (identifier) @self) (#any-of? @self "self" "private" ".self"))
((extract_operator lhs: (identifier) @super) (#eq? @super "super"))
((identifier) @self (#eq? @self "self"))

; stats::median is another package's.
((namespace_operator lhs: (_) @literal @skip) (#set! type "package"))
(namespace_operator lhs: (_) @receiver rhs: (_) @name) @member

; Cart$new()
((call
  function: (extract_operator lhs: (_) @ref.call rhs: (_) @skip) @unknown
  arguments: (_) @args) @new
  (#eq? @skip "new"))

; new("Cart")
((call function: (_) @_new arguments: (arguments . (argument value: (string) @type @ref.call @word))) @cast
  (#any-of? @_new "new" "methods::new"))

; cart$total
(extract_operator lhs: (_) @receiver rhs: (identifier) @name) @member

; label(x) <- "rain" calls `label<-`.
((binary_operator lhs: (call function: (identifier) @word) operator: ["<-" "=" "<<-"]) (#set! spelled "{}<-"))

; invisible(cart), return(cart)
((call function: (_) @_passes arguments: (arguments . (argument value: (_) @inner) .)) @same
  (#any-of? @_passes "invisible" "return"))
((call function: (_) @skip arguments: (arguments . (argument value: (_) @ref.ret @result)))
  (#eq? @skip "return"))
(call function: (_) @ref.call arguments: (_) @args) @call

; kept |> rescale(2) passes `kept` first, unless a placeholder says where.
((binary_operator lhs: (_) @arg operator: _ @_pipe rhs: (call arguments: (_) @_arguments) @call)
  (#any-of? @_pipe "|>" "%>%" "%<>%" "%T>%")
  (#not-match? @_arguments "[(,=]\\s*[._]\\s*[,)]"))
((binary_operator operator: _ @_pipe rhs: [(identifier) (namespace_operator)] @ref.call)
  (#any-of? @_pipe "%>%" "%<>%" "%T>%"))
((binary_operator operator: _ @_pipe rhs: (_) @inner) @same (#any-of? @_pipe "|>" "%>%"))

; name %||% "none"
(binary_operator operator: "special" @ref.call)

; do.call("rescale", arguments)
((call function: (_) @_calls arguments: (arguments . (argument value: (string) @ref.call @word)))
  (#any-of? @_calls "do.call" "match.fun"))

(comma) @skip
(argument name: (_) @label value: (_)? @value) @pair
(argument) @same
(dots) @spread
((unary_operator) @spread (#match? @spread "^!!!"))

; A function gives the value of its last expression.
(function_definition body: (_) @body) @function
(function_definition body: [(braced_expression [(call) (identifier) (extract_operator)] @ref.ret @result .)
                            [(call) (identifier) (extract_operator)] @ref.ret @result])
(parenthesized_expression) @same

; The names in rain ~ month + height are columns.
(binary_operator lhs: (identifier) @skip operator: "~")
(binary_operator operator: "~" rhs: [(identifier) @skip (binary_operator (identifier) @skip)])

(identifier) @ref.ref
