; Stores, reactive statements and runes.

; $count is the value of the store count.
((identifier) @_store
  (#match? @_store "^[$][a-zA-Z_]")
  (#not-any-of? @_store "$state" "$derived" "$effect" "$props" "$bindable" "$inspect" "$host")
  (#split! @_store "^[$](?<ref.ref>.+)"))

; $: area = width * height
((program (labeled_statement
   label: (_) @_label
   body: (expression_statement (assignment_expression left: (identifier) @name right: (_) @value))) @def.variable)
  (#eq? @_label "$")
  (#set! assigns))

; $state(new Cart())
((call_expression function: (_) @_rune arguments: (arguments . (_) @inner)) @same
  (#any-of? @_rune "$state" "$state.raw" "$state.snapshot" "$derived" "$bindable"))
