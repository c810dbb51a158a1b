; A Blade template is one PHP program: its echoes and the arguments of its directives, in order. Each regex passes over
; {{-- comments --}} first.

(document) @def.template
((document) @_page (#split! @_page "(?s)(?<doc>[{][{]--.*?--[}][}])"))

; {{ $song->title }}, {!! $html !!}
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@[{][{]|[{][{](?<inject>.*?)[}][}]|[{]!!(?<inject[2]>.*?)!![}]")
  (#set! language "php")
  (#set! combined)
  (#set! before "<?php (")
  (#set! after "); ?>"))

; @foreach ($songs as $song)
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@fore(ach|lse) *(?<inject>[(]([^()]|[(]([^()]|[(]([^()]|[(][^()]*[)])*[)])*[)])*[)])")
  (#set! language "php")
  (#set! combined)
  (#set! before "<?php foreach ")
  (#set! after "; ?>"))

; @if ($song->liked), @include('songs.row', ['song' => $song])
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|\\B@(?<_name>\\w+) ?(?<inject>[(]([^()]|[(]([^()]|[(]([^()]|[(][^()]*[)])*[)])*[)])*[)])")
  (#not-match? @_name "^([^a-z]|(fore(ach|lse)|for|media)$)")
  (#set! language "php")
  (#set! combined)
  (#set! before "<?php array")
  (#set! after "; ?>"))

; @php ... @endphp, <?php ... ?>
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@php\\s(?<inject>.*?)@endphp|<[?]php\\s(?<inject[2]>.*?)[?]>")
  (#set! language "php")
  (#set! combined)
  (#set! before "<?php ")
  (#set! after "; ?>"))

; resources/views/songs/row.blade.php is 'songs.row', and components/alert.blade.php is <x-alert>.
((document) @provide
  (#set! path "(?:^|/)views/(.*)[.]blade[.]php$")
  (#set! key "{1}")
  (#set! space "laravel-view"))
((document) @provide
  (#set! path "(?:^|/)views/(components/.*)/index[.]blade[.]php$")
  (#set! key "{1}")
  (#set! space "laravel-view"))
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@(?:extends|include(?:If)?|component|each) ?[(]\\s*['\"](?<key>[\\w./-]+)['\"]")
  (#replace! @key "[.]" "/")
  (#spell! @require @key)
  (#set! kind "call")
  (#set! space "laravel-view"))
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@include(?:When|Unless) ?[(](?:[^(),]|[(][^()]*[)])*,\\s*['\"](?<key>[\\w./-]+)['\"]")
  (#replace! @key "[.]" "/")
  (#spell! @require @key)
  (#set! kind "call")
  (#set! space "laravel-view"))
((document) @_page
  (#split! @_page "(?s)[{][{]--.*?--[}][}]|<x-(?<key>[\\w.-]+)[\\s/>]")
  (#replace! @key "[.]" "/")
  (#spell! @require @key)
  (#set! key "components/{}")
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-view"))

; The class behind <x-alert>, <livewire:counter> or @livewire('counter')
((document) @_page
  (#split! @_page "(?s)[{][{]--.*?--[}][}]|<(?<key>(?:x-|livewire:)[\\w.-]+)|@(?<key[2]>livewire[(]\\s*['\"][\\w.-]+)")
  (#replace! @key "[(]\\s*['\"]" ":")
  (#spell! @require @key)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-component"))

; @can('update', $song) asks SongPolicy.
((document) @_page
  (#split! @_page
    "(?s)[{][{]--.*?--[}][}]|@(?:else)?can(?:not|any)? ?[(](?<_abilities>\\[[^\\]]*\\]|[^,()]*),(?<_model>[^(),]*)")
  (#split! @_abilities "(?:['\"]|::)(?<name>[\\w-]+)")
  (#inflect! @name "camel")
  (#replace! @_model "(?s)^.*?(\\w+)(?:::class)?\\s*$" "$1")
  (#inflect! @_model "pascal")
  (#spell! @key @_model "Policy@" @name)
  (#spell! @require @name)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-ability"))
