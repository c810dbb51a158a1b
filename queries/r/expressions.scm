; What R expressions stand for, and which names they use.

((extract_operator lhs: (identifier) @self) (#any-of? @self "self" "private" ".self"))
((extract_operator lhs: (identifier) @super) (#eq? @super "super"))
((identifier) @self (#eq? @self "self"))
((argument value: (identifier) @self) (#eq? @self "private"))

; shop:::tax reaches past a package's exports, which its own tests and scripts do.
(namespace_operator operator: ":::" rhs: (_) @name) @root

; stats::median is R's own.
((namespace_operator lhs: (_) @literal @skip)
  (#any-of? @literal "base" "graphics" "grDevices" "grid" "methods" "parallel" "stats" "tools" "utils")
  (#set! type "package"))

; Any other package is only presumed not to be this one. The brackets keep its name from meaning a symbol.
((namespace_operator lhs: (_) @_package rhs: (_) @name) @member
  (#not-any-of? @_package "base" "graphics" "grDevices" "grid" "methods" "parallel" "stats" "tools" "utils")
  (#spell! @receiver "(" @_package ")")
  (#spell! @word @receiver)
  (#spell! @skip @receiver))
(namespace_operator lhs: (_) @skip)
(namespace_operator lhs: (_) @receiver rhs: (_) @name) @member

; Cart$new()
((call
  function: (extract_operator lhs: (_) @ref.call rhs: (_) @skip) @unknown
  arguments: (_) @args) @new
  (#eq? @skip "new"))

; new("Cart")
((call function: (_) @_new arguments: (arguments . (argument value: (string) @type @ref.call @word))) @cast
  (#any-of? @_new "new" "methods::new"))

; A function has no parts to take, so the `data` of data$rain or data[1] is something else.
[(extract_operator lhs: (identifier) @space.value) (subset function: (identifier) @space.value)
 (subset2 function: (identifier) @space.value)]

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

; All code rests on these, so a namesake in another file is test data, which must not take their calls.
((call function: (identifier) @skip)
  (#resolves-to? @skip "all" "any" "c" "cat" "length" "list" "names" "paste" "paste0" "rep" "stop" "t" "unlist"))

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
(null) @literal

; The names in rain ~ month + height are columns.
(binary_operator lhs: (identifier) @skip operator: "~")
(binary_operator operator: "~" rhs: (identifier) @skip)
((binary_operator operator: "~" rhs: (binary_operator) @skip) (#not-match? @skip "[(%]"))

; So are the names that these take after their data: aes(month, rain), days |> group_by(month), select(days, rain)
([(call function: (_) @_verb arguments: (arguments (comma) . (argument value: (identifier) @skip)))
  (binary_operator operator: ["|>" "special"]
    rhs: (call function: (_) @_verb arguments: (arguments . (argument value: (identifier) @skip))))]
  (#match? @_verb "^(\\w+::)?(aes|arrange|count|distinct|group_by|pull|relocate|rename|select)$"))
((call function: (_) @_verb arguments: (arguments . (argument value: (identifier) @skip)))
  (#match? @_verb "^(ggplot2::)?(aes|vars)$"))

(identifier) @ref.ref
