; Code that uses models: field look-ups, and what saving, deleting and sending set off.

; ---- Look-ups. A name is a member of what the queryset holds, and each `__` goes one relation further.

; rows.filter(serial__gte=1) is a look-up whatever `rows` is. Inside a longer word, `serial` would be no mention.
((call
  function: (attribute object: (_) @receiver attribute: (_) @_method)
  arguments: (argument_list [(keyword_argument name: (_) @_lookup) (string (string_content) @_lookup)]))
  (#any-of? @_method
    "filter" "exclude" "get" "order_by" "values" "values_list" "only" "defer" "select_related" "prefetch_related")
  (#split! @_lookup "^-?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)__\\w+$")
  (#set! via "__iter__ __next__"))

; Doc.objects.filter(serial=1)
((call
  function: (attribute object: (_) @receiver attribute: (_) @_method)
  arguments: (argument_list (keyword_argument name: (_) @_lookup)))
  (#any-of? @_method
    "filter" "exclude" "get" "create" "update" "get_or_create" "update_or_create"
    "aget" "acreate" "aupdate" "aget_or_create" "aupdate_or_create")
  (#not-any-of? @_lookup "defaults" "create_defaults" "pk")
  (#comes-from? @receiver "django.db.models" "django.contrib.auth.models")
  (#split! @_lookup "^(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! via "__iter__ __next__"))

; Doc.objects.order_by("-serial")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_method)
  arguments: (argument_list (string (string_content) @_lookup)))
  (#any-of? @_method
    "order_by" "values" "values_list" "only" "defer" "distinct" "select_related" "prefetch_related" "latest" "earliest")
  (#comes-from? @receiver "django.db.models" "django.contrib.auth.models")
  (#split! @_lookup "^-?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! via "__iter__ __next__"))

; Doc.objects.filter(Q(serial=1) | Q(pages__gt=F("serial"))), unless a subquery speaks of another model
((call function: (attribute object: (_) @receiver attribute: (_) @_method) arguments: (argument_list (_) @_argument))
  (#any-of? @_method "filter" "exclude" "get" "update" "annotate" "aggregate" "order_by")
  (#not-match? @_argument "[.](objects|filter)\\b")
  (#comes-from? @receiver "django.db.models" "django.contrib.auth.models")
  (#split! @_argument "\\b(?:Q[(]\\s*(?<_lookup>\\w+)=|(?:F|Count|Sum|Avg|Min|Max)[(][\"'](?<_lookup[2]>\\w+))")
  (#split! @_lookup "^(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! via "__iter__ __next__"))

; get_object_or_404(Doc, serial=1)
((call function: (_) @_get arguments: (argument_list . (_) @receiver (keyword_argument name: (_) @_lookup)))
  (#not-eq? @_lookup "pk")
  (#resolves-to? @_get "django.shortcuts.get_object_or_404" "django.shortcuts.get_list_or_404")
  (#split! @_lookup "^(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! via "__iter__ __next__"))

; The `name` of filter(keeper__name="Ann") and order_by("keeper__name")
((call
  function: (attribute attribute: (_) @_method)
  arguments: (argument_list [(keyword_argument name: (_) @_lookup) (string (string_content) @_lookup)]))
  (#any-of? @_method
    "filter" "exclude" "get" "order_by" "values" "values_list" "only" "defer" "select_related" "prefetch_related")
  (#split! @_lookup "^-?(?<receiver>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)__(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#not-any-of? @member
    "exact" "iexact" "contains" "icontains" "in" "gt" "gte" "lt" "lte" "startswith" "istartswith" "endswith"
    "iendswith" "range" "isnull" "regex" "iregex" "pk")
  (#set! via "__iter__ __next__"))

; The steps after the second, and those after the first in Q(keeper__name="Ann"), are fields of some model.
((call
  function: [(attribute attribute: (_) @_function) (identifier) @_function]
  arguments: (argument_list [(keyword_argument name: (_) @_lookup) (string (string_content) @_lookup)]) @receiver)
  (#any-of? @_function
    "filter" "exclude" "get" "order_by" "values" "values_list" "only" "defer" "select_related" "prefetch_related"
    "get_object_or_404" "get_list_or_404" "Q" "F" "When" "OuterRef" "Prefetch" "Count" "Sum" "Avg" "Min" "Max")
  (#split! @_lookup "^-?[a-z]\\w*?(?<_steps>__\\w+)$")
  (#split! @_steps "__(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#not-match? @member "^(i?(exact|contains|(start|end)swith|regex)|in|[gl]te?|range|isnull|pk)$"))

; So is the first step of a condition that is made apart from its query: late = Q(due__lt=today)
([(assignment right: (_) @_condition) (augmented_assignment right: (_) @_condition) (return_statement (_) @_condition)]
  (#match? @_condition "^[(~\\s]*(models[.])?Q[(]")
  (#spell! @receiver "unknown rows")
  (#split! @_condition "\\bQ[(]\\s*(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)__"))

; doc.save(update_fields=["serial"])
((call
  function: (attribute object: (_) @receiver)
  arguments: (argument_list (keyword_argument name: (_) @_label value: (_ (string (string_content) @_field)))))
  (#eq? @_label "update_fields")
  (#comes-from? @receiver "django.db.models" "django.contrib.auth.models")
  (#split! @_field "^(?<member>[a-z_0-9]+)$"))

; Doc.objects.filter(keeper_id=3)
((call
  function: (attribute object: (_) @receiver attribute: (_) @_method)
  arguments: (argument_list [(keyword_argument name: (_) @_lookup) (string (string_content) @_lookup)]))
  (#any-of? @_method "filter" "exclude" "get" "create" "update" "get_or_create" "order_by" "values" "values_list")
  (#comes-from? @receiver "django.db.models" "django.contrib.auth.models")
  (#split! @_lookup "^-?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)_id(?:__|$)")
  (#set! via "__iter__ __next__")
  (#set! likely))

; doc.keeper_id, doc.get_state_display()
((attribute object: (_) @about attribute: (_) @name)
  (#match? @name "^(\\w+_id|get_\\w+_display)$")
  (#spell! @key @name)
  (#spell! @require @name)
  (#set! space "django-field")
  (#set! optional))

; ---- Signals and hooks

; opened.send(sender=None)
((call function: (attribute object: (_) @about attribute: (_) @key)) @require
  (#any-of? @key "send" "send_robust" "asend" "asend_robust")
  (#spell! @key "receivers")
  (#set! space "django-signal")
  (#set! kind "call")
  (#set! all)
  (#set! optional))

; member.save(), member.delete(), member.full_clean()
((call function: (attribute object: (_) @about attribute: (_) @key)) @require
  (#any-of? @key "save" "asave" "delete" "adelete" "full_clean")
  (#comes-from? @about "django.db.models" "django.contrib.auth.models")
  (#replace! @key "^a|^full_" "")
  (#spell! @name "on " @key)
  (#set! space "django-signal")
  (#set! kind "call")
  (#set! all)
  (#set! optional))

; Member.objects.create() saves what the manager holds.
((call function: (attribute object: (_) @inner attribute: (_) @_method))
  (#match? @_method "^a?(create|get_or_create|update_or_create|create_user|create_superuser)$")
  (#spell! @generic @_method " row"))
((call function: (attribute object: (_) @_manager attribute: (_) @_method)) @require
  (#match? @_method "^a?(create|get_or_create|update_or_create|create_user|create_superuser)$")
  (#comes-from? @_manager "django.db.models" "django.contrib.auth.models")
  (#spell! @about @_method " row")
  (#spell! @_keys @_method " :create :save")
  (#split! @_keys ":(?<key>[a-z]+)")
  (#spell! @name "on " @key)
  (#set! space "django-signal")
  (#set! kind "call")
  (#set! all)
  (#set! optional))

; get_user_model().objects.create_user(), user.save()
((call function: (attribute object: (_) @_user attribute: (_) @key)) @require
  (#match? @key "^a?(save|delete|create|get_or_create|update_or_create|create_user|create_superuser)$")
  (#match? @_user "(?i)user(_model[(][)]|_?model)?([.]objects)?$")
  (#comes-from? @_user "django.contrib.auth")
  (#replace! @key ".*(create|save).*" "save")
  (#replace! @key "^a" "")
  (#spell! @name "on " @key)
  (#set! space "django-signal")
  (#set! key "{} user")
  (#set! kind "call")
  (#set! all)
  (#set! optional))
