; What Elixir expressions stand for, and which names they use.

; Special forms are syntax, though they are written as calls.
((call target: (identifier) @skip)
  (#match? @skip "^def(p|module|protocol|impl|macrop?|guardp?|delegate|struct|exception|overridable)?$"))
((call target: (identifier) @skip)
  (#any-of? @skip "case" "cond" "for" "if" "quote" "receive" "try" "unless" "unquote" "unquote_splicing" "with"))

; A typespec looks like calls of the functions that it describes.
((unary_operator operator: "@" operand: (call target: (_) @_attribute) @skip)
  (#any-of? @_attribute "spec" "type" "typep" "opaque" "callback" "macrocallback"))
(unary_operator operator: "@" operand: (call target: (identifier) @skip))
(unary_operator operator: "@" operand: (identifier) @name @space.value) @member
((unary_operator operand: (call target: (_) @_attribute (arguments (alias) @ref.inh))) (#eq? @_attribute "behaviour"))

; cart.total reads a map.
((call target: (dot left: (_) @_map right: (identifier) @skip) .) (#not-match? @_map "^([A-Z:]|__MODULE__)"))

((identifier) @self.type (#eq? @self.type "__MODULE__"))
(identifier) @ref.ref
(alias) @ref.ref @space.type
(dot left: (atom) @ref.ref @space.type)
(dot left: (_) @receiver right: (identifier) @name) @member

; ---- Calls. A pipe gives the first argument, and a `do` block the last.

(binary_operator left: (_) @arg operator: "|>"
  right: (call target: [(identifier) (dot right: (_))] @ref.call (arguments)? @args (do_block)? @arg) @call)
(binary_operator left: (_) @arg operator: "|>" right: (identifier) @ref.call @space.function) @call
(call target: [(identifier) (dot right: (_))] @ref.call (arguments)? @args (do_block)? @arg) @call
(call target: (identifier) @space.function)

; &total/2 and &Cart.total/2 count as calls, with one letter for each argument.
((unary_operator operator: "&" operand: (binary_operator
  left: (call) @call operator: "/" right: (integer) @_arity))
  (#spell! @_letters "abcdefgh" @_arity)
  (#replace! @_letters "(a).*1|(ab).*2|(abc).*3|(a.{3}).*4|(a.{4}).*5|(a.{5}).*6|(a.{6}).*7|(a.{7})8|.*0"
    "$1$2$3$4$5$6$7$8")
  (#split! @_letters "(?<arg>[a-h])"))
((unary_operator operator: "&" operand: (binary_operator
  left: (identifier) operator: "/" right: (integer) @_arity) @call)
  (#spell! @_letters "abcdefgh" @_arity)
  (#replace! @_letters "(a).*1|(ab).*2|(abc).*3|(a.{3}).*4|(a.{4}).*5|(a.{5}).*6|(a.{6}).*7|(a.{7})8|.*0"
    "$1$2$3$4$5$6$7$8")
  (#split! @_letters "(?<arg>[a-h])"))
(unary_operator operator: "&"
  operand: (binary_operator left: (identifier) @ref.call @space.function operator: "/" right: (integer)) @call)
