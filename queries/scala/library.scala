// The part of the standard library that hands back what it is given, and the method names too common to guess from.

class Any {
  def copy(): this.type
  def toString(): String
  def equals(other: Any): Boolean
  def hashCode(): Int
  def isInstanceOf: Boolean
  def ->[B](second: B): (this.type, B)
  def +(): this.type
  def -(): this.type
  def *(): this.type
  def /(): this.type
  def <(): Boolean
  def >(): Boolean
  def <=(): Boolean
  def >=(): Boolean
  def eq(): Boolean
}

class String {
  def length(): Int
  def isEmpty(): Boolean
  def startsWith(): Boolean
  def endsWith(): Boolean
  def contains(): Boolean
  def trim(): String
  def replace(): String
  def substring(): String
  def format(): String
  def stripMargin(): String
  def toLowerCase(): String
  def split(): Array[String]
  def toInt: Int
}

class Class[A] {
  def getName(): String
  def getSimpleName(): String
  def getField(): Any
  def getMethod(): Any
}

// What options, futures and collections share. `map` and the like give this trait, whatever they were called on.
trait Container[A] {
  def map[B](change: A => B): Container[B]
  def flatMap[B](change: A => Container[B]): Container[B]
  def traverse[B](change: A => Container[B]): Container[Seq[B]]
  def collect[B](change: A => B): Container[B]
  def collectFirst[B](change: A => B): Option[B]
  def zip[B](other: Container[B]): Container[(A, B)]
  def zipWithIndex: Container[(A, Int)]
  def groupBy[K](key: A => K): Map[K, Seq[A]]
  def partition(test: A => Boolean): (this.type, this.type)
  def foldLeft[B](start: B)(combine: (B, A) => B): B
  def foldRight[B](start: B)(combine: (A, B) => B): B
  def fold[B](empty: B)(change: A => B): B
  def reduce(combine: (A, A) => A): A

  def foreach(visit: A => Unit): Unit
  def exists(test: A => Boolean): Boolean
  def forall(test: A => Boolean): Boolean
  def count(test: A => Boolean): Int
  def contains(): Boolean
  def isEmpty: Boolean
  def nonEmpty: Boolean
  def isDefined: Boolean
  def size: Int
  def length: Int
  def mkString(): String

  def apply(): A
  def get: A
  def getOrElse(): A
  def head: A
  def last: A
  def next(): A
  def minBy(key: A => Any): A
  def maxBy(key: A => Any): A
  def headOption: Option[A]
  def lastOption: Option[A]
  def toOption: Option[A]
  def find(test: A => Boolean): Option[A]

  def filter(test: A => Boolean): this.type
  def filterNot(test: A => Boolean): this.type
  def takeWhile(test: A => Boolean): this.type
  def dropWhile(test: A => Boolean): this.type
  def sortBy(key: A => Any): this.type
  def distinctBy(key: A => Any): this.type
  def sorted: this.type
  def distinct: this.type
  def reverse: this.type
  def tail: this.type
  def take(): this.type
  def drop(): this.type
  def orElse(): this.type
  def recover(): this.type
  def ++(): this.type
  def :+(): this.type
  def +=(): this.type
  def flatten: A
  def asScala: this.type
  def asJava: this.type
  def iterator: Iterator[A]
  def view: Iterable[A]
  def toList: List[A]
  def toSeq: Seq[A]
  def toVector: Vector[A]
  def toArray: Array[A]
  def toSet: Set[A]
}

class Option[A](value: A) extends Container[A]
class Some[A](value: A) extends Option[A]
class Try[A](value: A) extends Container[A]
class Success[A](value: A) extends Try[A]
class Future[A](value: A) extends Container[A]
class IO[A](value: A) extends Container[A]

trait Either[E, A] extends Container[A] {
  def fold[B](left: E => B, right: A => B): B
}
class Left[E, A](value: E) extends Either[E, A]
class Right[E, A](value: A) extends Either[E, A]

class Iterator[A](items: A*) extends Container[A]
class Iterable[A](items: A*) extends Container[A]
class Array[A](items: A*) extends Container[A]
class Set[A](items: A*) extends Iterable[A]
class Seq[A](items: A*) extends Iterable[A]
class IndexedSeq[A](items: A*) extends Seq[A]
class List[A](items: A*) extends Seq[A]
class NonEmptyList[A](items: A*) extends Seq[A]
class Vector[A](items: A*) extends IndexedSeq[A]
class LazyList[A](items: A*) extends Seq[A]
class Queue[A](items: A*) extends Seq[A]
class ListBuffer[A](items: A*) extends Seq[A]
class ArrayBuffer[A](items: A*) extends Seq[A]

class Map[K, V](entries: (K, V)*) extends Iterable[(K, V)] {
  def apply(): V
  def get(): Option[V]
  def getOrElse(): V
  def getOrElseUpdate(): V
  def updated(): this.type
  def keys: Iterable[K]
  def keySet: Set[K]
  def values: Iterable[V]
}
class HashMap[K, V](entries: (K, V)*) extends Map[K, V]
