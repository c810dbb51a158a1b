// The part of the standard library that hands back what it is given, and the method names too common to guess from.

interface Array<T> {
  length: number;
  at(index: number): T;
  pop(): T;
  shift(): T;
  slice(start?: number, end?: number): T[];
  splice(start: number, count?: number, ...items: T[]): T[];
  concat(...items: T[]): T[];
  reverse(): T[];
  sort(compare?: (a: T, b: T) => number): T[];
  toSorted(compare?: (a: T, b: T) => number): T[];
  filter(test: (item: T, index: number) => boolean): T[];
  find(test: (item: T, index: number) => boolean): T;
  findLast(test: (item: T, index: number) => boolean): T;
  findIndex(test: (item: T, index: number) => boolean): number;
  some(test: (item: T, index: number) => boolean): boolean;
  every(test: (item: T, index: number) => boolean): boolean;
  forEach(visit: (item: T, index: number) => void): void;
  map<U>(change: (item: T, index: number) => U): U[];
  flatMap<U>(change: (item: T, index: number) => U[]): U[];
  reduce<U>(fold: (sum: U, item: T, index: number) => U, start?: U): U;
  push(...items: T[]): number;
  unshift(...items: T[]): number;
  values(): T[];
  entries(): [number, T][];
  from<U>(items: Iterable<U>): U[];
  indexOf; includes; join; fill; flat; keys;
}

interface Iterable<T> {}

interface Set<T> {
  size: number;
  forEach(visit: (item: T) => void): void;
  values(): T[];
  add; has; delete; clear;
}

interface Map<K, V> extends Iterable<[K, V]> {
  get(key: K): V;
  set(key: K, value: V): this;
  keys(): K[];
  values(): V[];
  entries(): [K, V][];
  forEach(visit: (value: V, key: K) => void): void;
}

interface Promise<T> {
  "(awaited)": T;
  then<U>(next: (value: T) => U | Promise<U>, failed?: (error: any) => void): Promise<U>;
  catch(failed: (error: any) => void): Promise<T>;
  finally(always: () => void): Promise<T>;
  resolve<U>(value: U): Promise<U>;
}

interface Object {
  values<T>(record: Record<string, T>): T[];
  entries<T>(record: Record<string, T>): [string, T][];
  freeze<T>(value: T): T;
  assign<T>(target: T, ...sources: any[]): T;
  prototype: this;
  toString; valueOf; hasOwnProperty; constructor;
}

// Not in Object, which every literal is: `rows[0].name` may be a field of the project's.
interface Function { call; apply; bind; }
interface Error { name; message; stack; }

interface Record<K, V> {
  "(entry)": V;
}

interface String {
  split(separator: any): string[];
  charAt; charCodeAt; startsWith; endsWith; replace; replaceAll; match; search; trim; toLowerCase; toUpperCase;
  substring; substr; padStart; padEnd; repeat; test; exec;
}

interface EventTarget {
  addEventListener; removeEventListener; dispatchEvent; on; once; off; emit; removeListener; write; end; close; pipe;
  appendChild; removeChild; setAttribute; getAttribute; querySelector; querySelectorAll; preventDefault;
  log; warn; error;
}

type ReadonlyArray<T> = T[];
type ReadonlySet<T> = Set<T>;
type ReadonlyMap<K, V> = Map<K, V>;
type WeakMap<K, V> = Map<K, V>;
type PromiseLike<T> = Promise<T>;

type FC<P> = (props: P) => Element;
type FunctionComponent<P> = (props: P) => Element;
