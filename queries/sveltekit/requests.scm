; function load({ fetch }) { fetch("/api/jars") }: the event's fetch is a parameter, and not the platform's.
((call_expression function: (_) @_fetch arguments: (arguments . (_) @key .)) @require
  (#any-of? @_fetch "fetch" "event.fetch")
  (#set! space "url") (#set! verb "GET"))
((call_expression function: (_) @_fetch arguments: (arguments . (_) @key . (object) @_options)) @require
  (#any-of? @_fetch "fetch" "event.fetch")
  (#not-match? @_options "[{,]\\s*([\"']?method\\b|[.]{3})")
  (#set! space "url") (#set! verb "GET"))
((call_expression
   function: (_) @_fetch
   arguments: (arguments . (_) @key . (object (pair key: (_) @_option value: (_) @verb)))) @require
  (#any-of? @_fetch "fetch" "event.fetch")
  (#eq? @_option "method")
  (#set! space "url"))
