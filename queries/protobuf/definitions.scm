; What a Protobuf file declares.

(comment) @doc
(package (full_ident) @name) @package

; import "post/parcel.proto";
((import path: (_) @import.file) @import (#set! bind "include"))

(message (message_name (identifier) @name) (message_body) @body) @def.class
(group (message_name (identifier) @name) (message_body) @body) @def.class
(enum (enum_name (identifier) @name) (enum_body) @body) @def.class
(enum_field . (identifier) @name) @def.attr @variant

; extend Parcel { bool fragile = 100; } declares a name where it stands, and none in Parcel.
(extend (message_body (field (type) @type (identifier) @name) @def.variable))

; The fields of a `oneof` are fields of its message.
[(field (type) @type (identifier) @name)
 (oneof_field (type) @type (identifier) @name)
 (map_field (identifier) @name)] @def.attr

; service Courier { rpc Send(Parcel) returns (Receipt); }
(service (service_name (identifier) @name) "{" @body) @def.class
(rpc (rpc_name (identifier) @name) "returns" (message_or_enum_type) @returns @ref.ret) @def.method @entry
(rpc (message_or_enum_type) @type @param @ref.par "returns")
