; lazy(() => import("./Ledger")) uses that module's default export.
((call_expression
   function: (_) @_load
   arguments: (arguments . (arrow_function "=>" @member body: (call_expression function: (import)) @receiver)))
  (#any-of? @_load "lazy" "React.lazy" "dynamic" "loadable")
  (#spell! @member "default"))

; componentDidMount() {}
((class_declaration (class_heritage) @_bases body: (class_body (method_definition name: (_) @_hook) @entry))
  (#any-of? @_hook "render" "componentDidMount" "componentDidUpdate" "componentWillUnmount" "shouldComponentUpdate"
    "getSnapshotBeforeUpdate" "componentDidCatch" "getDerivedStateFromProps" "getDerivedStateFromError"
    "componentWillMount" "componentWillReceiveProps" "componentWillUpdate" "UNSAFE_componentWillMount"
    "UNSAFE_componentWillReceiveProps" "UNSAFE_componentWillUpdate")
  (#match? @_bases "Component\\b"))
