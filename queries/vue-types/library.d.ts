
// Vue. A template unwraps a ref, so it is taken to be both its value and the box around that.

interface Boxed<T> { value: T }
type Ref<T> = T & Boxed<T>;
type ShallowRef<T> = Ref<T>;
type ComputedRef<T> = Ref<T>;
type MaybeRef<T> = Ref<T>;
declare function ref<T>(value?: T): Ref<T>;
declare function shallowRef<T>(value?: T): Ref<T>;
declare function computed<T>(get: () => T): Ref<T>;
declare function defineModel<T>(...options: any[]): Ref<T>;
declare function reactive<T>(value: T): T;
declare function shallowReactive<T>(value: T): T;
declare function readonly<T>(value: T): T;
declare function markRaw<T>(value: T): T;
declare function toRaw<T>(value: T): T;
declare function unref<T>(value: T): T;
declare function toRefs<T>(value: T): T;

// Pinia. A store is its options, or what its function returns.

declare function defineStore<T>(id: string, setup: () => T, options?: any): () => T;
declare function defineStore<T>(id: string, options: T): () => T;
declare function storeToRefs<T>(store: T): T;
