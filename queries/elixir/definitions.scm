; What Elixir code declares. Every declaration is a call, so each pattern goes by the name that is called.

((unary_operator operator: "@" operand: (call target: (_) @_attribute)) @doc (#eq? @_attribute "doc"))
((unary_operator operator: "@" operand: (call target: (_) @_attribute)) @decorator
  (#any-of? @_attribute "spec" "impl" "tag" "deprecated"))

; A comment between two clauses must not part them.
(do_block (comment) @decorator)
(else_block (comment) @decorator)

; ---- Modules

; A nested module has its parent's name in front, and its short name is an alias.
((call target: (_) @_outer (arguments . (alias) @_parent)
  (do_block (call target: (_) @_def (arguments . (alias) @name) (do_block) @body) @def.class))
  (#eq? @_outer "defmodule")
  (#any-of? @_def "defmodule" "defprotocol")
  (#spell! @name @_parent "." @name)
  (#set! hoist))
((call target: (_) @_outer (arguments . (alias) @_parent)
  (do_block (call target: (_) @_def (arguments . (alias) @_short)) @import))
  (#eq? @_outer "defmodule")
  (#any-of? @_def "defmodule" "defprotocol")
  (#spell! @import.alias @_short)
  (#spell! @import.path @_parent "." @_short))
((source (call target: (_) @_def (arguments . (alias) @name) (do_block) @body) @def.class)
  (#any-of? @_def "defmodule" "defprotocol"))
((call target: (_) @_outer (do_block (call target: (_) @_def (arguments . (alias) @name) (do_block) @body) @def.class))
  (#not-eq? @_outer "defmodule")
  (#any-of? @_def "defmodule" "defprotocol"))
((call target: (_) @_def (do_block
  (unary_operator operand: (call target: (_) @_attribute (arguments (string (quoted_content) @doc)))))) @of
  (#any-of? @_def "defmodule" "defprotocol")
  (#eq? @_attribute "moduledoc"))

; defimpl Size, for: Cart is the module Size.Cart.
((call target: (_) @_def (arguments . (alias) @_protocol @ref.inh (keywords (pair value: (_) @_for))) (do_block) @body)
  @def.class
  (#eq? @_def "defimpl")
  (#spell! @name @_for)
  (#spell! @name @_protocol "." @name))
((call target: (_) @_def (arguments . (alias) @ref.inh .) (do_block) @body) @def.class
  (#eq? @_def "defimpl")
  (#set! name "(impl)"))

; ---- alias, import, require and use

; alias Shop.Cart, as: Basket
((call target: (_) @_form (arguments . (alias) @import.path (keywords (pair key: (_) @_as value: (_) @import.alias))))
  @import
  (#any-of? @_form "alias" "require")
  (#match? @_as "^as:"))
((call target: (_) @_form (arguments . (alias) @import.path @_path)) @import
  (#eq? @_form "alias")
  (#not-match? @import "\\bas:")
  (#split! @_path "(?<import.alias>\\w+)$"))

; alias Shop.{Cart, Item}
((call target: (_) @_form (arguments . (dot left: (alias) @_prefix right: (tuple (alias) @_path)))) @import
  (#eq? @_form "alias")
  (#spell! @import.path @_prefix "." @_path)
  (#split! @_path "(?<import.alias>\\w+)$"))

; alias __MODULE__.Item, alias __MODULE__.{Item, Line}
((call (arguments . (alias) @_parent) (do_block (call target: (_) @_form
  (arguments . (dot left: (identifier) right: [(alias) @_path (tuple (alias) @_path)]) .)) @import))
  (#eq? @_form "alias")
  (#spell! @import.path @_parent "." @_path)
  (#split! @_path "(?<import.alias>\\w+)$"))

; After alias Shop.Cart, each Cart.Item in the module is Shop.Cart.Item.
((do_block (call target: (_) @_form (arguments . (alias) @_path .)) @import) @_body
  (#eq? @_form "alias")
  (#spell! @_short @_path)
  (#replace! @_short "^.*[.]" "")
  (#split! @_body "[^\\w.](?<import.alias>(?<_head>[A-Z]\\w*)(?<_rest>(?:[.][A-Z]\\w*)+))")
  (#eq? @_head @_short)
  (#spell! @import.path @_path @_rest))

; import Shop.Prices, only: [gross: 1]
((call target: (_) @_form (arguments . (alias) @import.path
  (keywords (pair key: (_) @_only value: (list (keywords (pair key: (_) @_name))))))) @import
  (#eq? @_form "import")
  (#match? @_only "^only:")
  (#split! @_name "^(?<import.name>[\\w?!]+)"))
((call target: (_) @_form (arguments . (alias) @import.path)) @import @import.all
  (#eq? @_form "import")
  (#not-match? @import "only:\\s*\\["))
((call target: (_) @_form (arguments . (alias) @import.path)) @import
  (#any-of? @_form "require" "use")
  (#not-match? @import "^require.*\\bas:")
  (#set! bind "nothing"))

; ---- Functions

; The clauses of one arity are one symbol: each but the last is a closure that decorates the next, and its name goes to
; a local that nothing sees. To compare two heads, each is cut down to its name and its outer commas.
((_
  (call target: (_) @_def (arguments .
    [(call target: (identifier) @name) @_one @local
     (binary_operator left: (call target: (identifier) @name) @_one @local operator: "when")]))
    @decorator @function @after
  . (unary_operator)*
  . (call target: (_) @_next (arguments . [(call) @_two (binary_operator left: (call) @_two operator: "when")])))
  (#match? @_def "^def(p|macrop?)?$")
  (#eq? @_def @_next)
  (#not-match? @_one "\\\\\\\\")
  (#spell! @_heads @_one "§" @_two)
  (#replace! @_heads "\"(?:[^\"\\\\]|\\\\.)*\"|\\B[?]\\\\?.|#.*" "_")
  (#replace! @_heads "(^|§)([\\w?!]+)[(]" "$1$2¦")
  (#replace! @_heads "<<[^<>]*>>|[(\\[{](?:[^(\\[{)\\]}]|[(\\[{][^(\\[{)\\]}]*[)\\]}])*[)\\]}]" "_")
  (#replace! @_heads "<<[^<>]*>>|[(\\[{](?:[^(\\[{)\\]}]|[(\\[{][^(\\[{)\\]}]*[)\\]}])*[)\\]}]" "_")
  (#replace! @_heads "([¦,])[^,§]+" "${1}_")
  (#split! @_heads "^(?<_before>[^§]*)§(?<_after>.*)$")
  (#eq? @_before @_after))

; def total(cart, tax \\ 0), with no body, only gives the defaults of the clauses below it.
((call target: (_) @_def (arguments . (call) .) .) @declaration (#match? @_def "^def(p|macrop?)?$"))

((call target: (_) @_def (arguments .
    [(identifier) @name
     (call target: (identifier) @name)
     (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")])
  (do_block)? @body) @def.function @static
  (#match? @_def "^def(p|macrop?|guardp?|delegate)?$"))
((call target: (_) @_def) @internal (#match? @_def "^def(macro|guard)?p$"))

; A behaviour's runtime calls what has @impl.
((do_block (unary_operator operand: (call target: (_) @_attribute)) . (call) @entry) (#eq? @_attribute "impl"))

((call target: (_) @_test (arguments . (string) @_title) (do_block) @body) @def.function @test
  (#any-of? @_test "test" "property")
  (#split! @_title "(?s)^.(?<space.macro>(?<name>.+)).$"))

((call target: (_) @_def (arguments .
    [(call (arguments (binary_operator left: (_) @pattern operator: "\\\\" right: (_) @value) @param))
     (binary_operator
       left: (call (arguments (binary_operator left: (_) @pattern operator: "\\\\" right: (_) @value) @param)))]))
  (#match? @_def "^def(p|macrop?|guardp?|delegate)?$"))
((call target: (_) @_def (arguments .
    [(call (arguments (_) @pattern @param))
     (binary_operator left: (call (arguments (_) @pattern @param)) operator: "when")]))
  (#match? @_def "^def(p|macrop?|guardp?|delegate)?$")
  (#not-match? @param "^\\w+\\s*\\\\\\\\"))

; @rate 0.2. The attributes that the compiler reads declare nothing.
((unary_operator operator: "@" operand: (call target: (identifier) @name (arguments))) @def.constant
  (#not-any-of? @name "doc" "moduledoc" "typedoc" "spec" "type" "typep" "opaque" "callback" "macrocallback" "impl"
    "behaviour" "derive" "deprecated" "tag" "moduletag" "describetag" "compile" "dialyzer" "enforce_keys"
    "before_compile" "after_compile" "optional_callbacks" "external_resource")
  (#set! assigns))

; ---- Variables

(binary_operator left: (_) @pattern operator: ["=" "<-"] right: (_) @after) @local
(stab_clause left: [(arguments) @pattern (binary_operator left: (_) @pattern operator: "when")] @local)
((call target: (_) @_test (arguments . (string) . (_) @pattern @local) (do_block)) (#any-of? @_test "test" "property"))
(unary_operator operator: ["^" "@"] operand: (identifier) @use)

(stab_clause) @scope.block
((call target: (_) @_form) @scope.block
  (#any-of? @_form "for" "with")
  (#not-match? @scope.block "(?m)^\\s*(def\\w*|test) "))
((call target: (_) @_form (do_block) @scope.block) (#any-of? @_form "try" "quote" "setup" "setup_all"))

; A function that is defined under a condition still belongs to the module.
((call target: (_) @_form (do_block) @scope.block)
  (#any-of? @_form "if" "unless")
  (#not-match? @scope.block "(?m)^\\s*(def\\w*|test) "))
