; What is used without its name.

; defimpl Jason.Encoder, for: Cart is chosen by the type of a value.
((call target: (_) @_def) @implicit (#eq? @_def "defimpl"))

; def handle_event(name, params, socket), def cart_factory(): what `use` brings in calls these, even with no @impl.
((call target: (_) @_def (arguments .
    [(identifier) @_name (call target: (identifier) @_name)
     (binary_operator left: (call target: (identifier) @_name) operator: "when")])) @implicit
  (#eq? @_def "def")
  (#match? @_name
    "^((on_)?mount|render|call|join|perform|connect|embed_as|equal[?]|handle_\\w+|\\w+_(factory|action)|__\\w+__[?])$"))
