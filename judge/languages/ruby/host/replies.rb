module JudgeHost
  # Writes down replies and their nodes: see docs/hosts.md.
  class Replies
    # A list that is nested deeper than any result's type contains itself.
    DEEPEST_LIST = 16
    NOTHING = ["n", 3, "nil"].pack("aVa*").freeze

    # `originals` are the nodes that a copy must not share.
    def initialize(originals)
      @originals = originals
      @replies = "".b
      @count = @reused = 0
      @values = []
      @targets = []
    end

    # `kind` names the reply's nodes, if it is meant to have any.
    def add(reply, kind)
      @count += 1
      @links = Nodes::LINKS[kind]
      return write(@replies, reply, 0) unless @links
      return if kind == "linked" && @originals.empty? && add_chain(reply)
      # A later reply may have the same nodes, changed.
      @numbers = {}.compare_by_identity
      @met = []
      @first = @values.size
      write(@replies, reply, 0)
      follow_links(kind)
      @reused += @originals.count { @numbers.key?(_1) }
    end

    def bytes
      @links = @too_deep = nil
      table = "".b
      write(table, [@values, @targets, @reused], 0)
      table << ["[", @count].pack("aV") << @replies
    end

    private

    # A list that ends needs no table of the nodes met, which is most of the cost. False for any other.
    def add_chain(node)
      return false unless node?(node) && @value_field == :val
      type = node.class
      values = []
      mark = nil
      while type === node && !node.equal?(mark)
        # The mark moves up at each power of two, so a circle comes back to it.
        mark = node if (values << node.val).size & (values.size - 1) == 0
        node = node.next
      end
      return false unless nil.equal?(node)
      ["@", @values.size].pack("aV", buffer: @replies)
      @targets.concat((@values.size + 1...@values.concat(values).size).to_a) << -1
    end

    def write(to, value, depth)
      case value
      when Integer then value.bit_length < 64 ? ["i", value].pack("aq<", buffer: to) : text(to, "r", value.to_s)
      when nil then to << NOTHING
      when true then to << "t"
      when false then to << "f"
      when String then text(to, "s", value)
      when Float then ["d", value].pack("aE", buffer: to)
      when Array then (@too_deep ||= depth > DEEPEST_LIST) ? text(to, "o", "[...]") : list(to, value, depth)
      else node?(value) ? ["@", number_of(value)].pack("aV", buffer: to) : text(to, "o", describe(value))
      end
    end

    def list(to, items, depth)
      if items.all?(Integer) && (items.empty? || (items.min >= -0x80000000 && items.max <= 0x7fffffff))
        return items.pack("l<*", buffer: ["I", items.size].pack("aV", buffer: to))
      end
      ["[", items.size].pack("aV", buffer: to)
      items.each { write(to, _1, depth + 1) }
    end

    def text(to, tag, string)
      [tag, string.bytesize, string].pack("aVa*", buffer: to)
    end

    # Another object would print all that it leads to.
    def describe(value)
      case value
      when Symbol, Numeric, Range, Hash, Set then value.inspect[0, 200]
      else "#<#{value.class}>"
      end
    end

    def node?(value)
      @links&.all? { value.respond_to?(_1) } && (@value_field = %i[val value data].find { value.respond_to?(_1) })
    end

    def number_of(node)
      return -1 if nil.equal?(node)
      @numbers[node] ||= @first + (@met << node).size - 1
    end

    def follow_links(kind)
      one, other = @links
      checked = nil
      at = -1
      while (at += 1) < @met.size
        node = @met[at]
        unless node.class.equal?(checked) || (node?(node) && (checked = node.class))
          Kernel.raise Misfit, "A node of the result leads to a value of class #{node.class}. Link it to a node or to nil."
        end
        @values << node.__send__(@value_field)
        if kind == "graph"
          neighbors = node.neighbors.to_a
          @targets.push(neighbors.size).concat(neighbors.map { number_of(_1) })
        else
          @targets << number_of(node.__send__(one))
          @targets << number_of(node.__send__(other)) if other
        end
      end
    end
  end
end
