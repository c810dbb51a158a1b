; A member that a patch names by a string. The language itself reads a whole path, as in patch("vet.sms.notify").

; patch.object(Gateway, "connect"), monkeypatch.setattr(sms, "notify", fake)
((call
  function: (attribute) @_patch
  arguments: (argument_list
    . (expression) @receiver
    . (string . (string_start) . (string_content) @_name . (string_end))))
  (#match? @_patch "(^|[.])(patch[.]object|monkeypatch[.](setattr|delattr)|mocker[.]spy)$")
  (#not-match? @receiver "^f?[\"']")
  (#split! @_name "^(?<member>\\w+)$"))

; patch.multiple(Gateway, connect=DEFAULT)
((call
  function: (attribute) @_patch
  arguments: (argument_list . [(identifier) (attribute)] @receiver (keyword_argument name: (_) @_name)))
  (#match? @_patch "(^|[.])patch[.]multiple$")
  (#not-any-of? @_name "spec" "create" "spec_set" "autospec" "new_callable")
  (#spell! @member @_name))
