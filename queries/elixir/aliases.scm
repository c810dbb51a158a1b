; How a module gets at others: alias, import, require and use. A module's name is one word, dots and all.

; ---- alias

; alias Shop.Cart, as: Basket
((call target: (_) @_form (arguments . (alias) @import.path (keywords (pair value: (alias) @import.alias)))) @import
  (#any-of? @_form "alias" "require"))

; alias Shop.Cart gives the last word.
((call target: (_) @_form (arguments . (alias) @import.path @_path)) @import
  (#eq? @_form "alias")
  (#not-match? @import "\\bas:")
  (#split! @_path "(?<import.alias>\\w+)$"))

; alias Shop.{Cart, Item}
((call target: (_) @_form (arguments . (dot left: (alias) @_prefix right: (tuple (alias) @_path)))) @import
  (#eq? @_form "alias")
  (#spell! @import.path @_path)
  (#spell! @import.path @_prefix "." @_path)
  (#split! @_path "(?<import.alias>\\w+)$"))

; alias __MODULE__, alias __MODULE__.Item, alias __MODULE__.{Item, Line}, alias __MODULE__, as: State
((call (arguments . (alias) @_module) (do_block (call target: (_) @_form (arguments
    . [(identifier) @_own (dot left: (identifier) @_own right: [(alias) @_inner (tuple (alias) @_inner)])]
    (keywords (pair value: (alias) @_as))?)) @import))
  (#eq? @_form "alias")
  (#eq? @_own "__MODULE__")
  (#replace! @_inner "^" ".")
  (#replace! @_as "^" ".")
  (#spell! @import.path @_own)
  (#spell! @import.path @_module @_inner)
  (#spell! @import.alias @import.path @_as)
  (#replace! @import.alias "^.*[.]" ""))

; ---- Longer names that start with an alias. Each that the block spells is imported as a word of its own.

; After alias Shop.Cart, in any of its forms, Cart.Item is Shop.Cart.Item.
((_ (call target: (_) @_form (arguments
    . [(alias) @_path (dot left: (alias) @_prefix right: (tuple (alias) @_path))]
    (keywords (pair value: (alias) @_as))?)) @import) @_block
  (#eq? @_form "alias")
  (#replace! @_prefix "$" ".")
  (#replace! @_as "^" ".")
  (#spell! @_short @_path @_as)
  (#replace! @_short "^.*[.]" "")
  ; Passes over a heredoc of documentation, or finds a name with dots.
  (#split! @_block "(?s)doc (?:~S)?\"{3}.*?\"{3}|[^\\w.](?<_head>[A-Z]\\w*)(?<_rest>(?:[.][A-Z]\\w*)+)")
  (#eq? @_head @_short)
  (#spell! @import.alias @_short @_rest)
  (#spell! @import.path @_prefix @_path @_rest))

; After alias Shop.Cart, alias Cart.{Item, Line} asks for Cart.Item and Cart.Line.
((_ (call target: (_) @_form (arguments . (alias) @_path .)) @import
    (call (arguments . (dot left: (alias) @_head right: (tuple (alias) @_rest)))))
  (#eq? @_form "alias")
  (#spell! @_short @_path)
  (#replace! @_short "^.*[.]" "")
  (#eq? @_head @_short)
  (#spell! @import.alias @_short "." @_rest)
  (#spell! @import.path @_path "." @_rest))

; __MODULE__.Item.new()
((call target: (_) @_def (arguments . (alias) @_module) (do_block) @_block)
  (#eq? @_def "defmodule")
  (#split! @_block "(?<name>(?<alias>__MODULE__(?<_rest>(?:[.][A-Z]\\w*)+)))")
  (#spell! @value @_rest)
  (#spell! @value @_module @_rest)
  (#spell! @word @value)
  (#spell! @skip @value))
((dot left: (identifier) @_own @skip right: (alias) @skip) @word @space.type (#eq? @_own "__MODULE__"))

; ---- import and require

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
  (#eq? @_form "require")
  (#not-match? @import "\\bas:")
  (#set! bind "nothing"))

; ---- use. A `quote` that declares something is a nameless type, and a module that uses it has that as a base.

((call target: (_) @_form (arguments . (alias) @import.path @import)) (#eq? @_form "use") (#set! bind "nothing"))

; use Shop.Model calls Shop.Model.__using__/1, whose result is the base. So is the macro itself, which is all that is
; known of an outside module. The standard modules in the list bring no function that code calls by its bare name, and
; without an outside base a call that fits nothing is known to be wrong.
((call target: (_) @_form (arguments . (alias) @arg)) @_use
  (#eq? @_form "use")
  (#not-any-of? @arg "Agent" "Application" "DynamicSupervisor" "ExUnit.Case" "ExUnit.CaseTemplate" "GenServer"
    "Mix.Project" "Mix.Task" "Supervisor" "Task")
  (#split! @_use "^use\\W+(?<receiver>(?<word>[\\w.]+))")
  (#split! @_use "^(?<base>(?<call>(?<base[2]>(?<member>use))\\W+[\\w.]+))")
  (#replace! @base "^use$" "__using__")
  (#spell! @call @call)
  (#spell! @member "__using__")
  (#spell! @ref.call @member))

; use ShopWeb, :controller gets what ShopWeb.controller/0 returns, by convention.
((call target: (_) @_form (arguments . (alias) . (atom) .) @_arguments)
  (#eq? @_form "use")
  (#split! @_arguments "(?<base>(?<call>(?<receiver>(?<word>[\\w.]+)),\\s*:(?<member>(?<ref.call>\\w+))))"))

; The `using` block of an ExUnit.CaseTemplate is its __using__.
((call target: (_) @_form (do_block (call) .) @body) @def.function @static @entry
  (#eq? @_form "using")
  (#set! name "__using__"))

((call target: (_) @_quote (do_block (call target: (_) @_form))) @scope.type @result
  (#eq? @_quote "quote")
  (#match? @_form "^(def\\w*|import|use|unquote)$"))

; What such a `quote` imports, and what it splices in with unquote(helpers()), its users have too.
((call target: (_) @_quote (do_block (call target: (_) @_form (arguments . [(alias) (call)] @base))))
  (#eq? @_quote "quote")
  (#any-of? @_form "import" "unquote"))
((call target: (_) @_quote (do_block (call target: (_) @_form
    (arguments . (dot left: (alias) @_prefix right: (tuple (alias) @_path))))))
  (#eq? @_quote "quote")
  (#eq? @_form "import")
  (#spell! @base @_path)
  (#spell! @base @_prefix "." @_path)
  (#spell! @word @base))

; A base hands on no alias, so one in a `quote` serves every file that has no other meaning for its name. The names
; of the standard modules that projects often reuse are left out.
((call target: (_) @_quote (do_block (call target: (_) @_form) @global))
  (#eq? @_quote "quote")
  (#eq? @_form "alias")
  (#not-match? @global "[ .{](Agent|Application|Config|File|Logger|Node|Registry|Stream|Supervisor|Task|Version)\\b"))
