module JudgeHost
  # Reads the judge's values: see docs/hosts.md.
  class WireReader
    attr_accessor :nodes

    def initialize(bytes)
      @bytes = bytes
      @at = 0
    end

    def read
      tag = @bytes.getbyte(@at)
      @at += 1
      case tag
      when 0x69 then take(8).unpack1("q<") # i
      when 0x49 then take(4 * count).unpack("l<*") # I
      when 0x5b then Array.new(count) { read } # [
      when 0x73 then text # s
      when 0x43 then text.chars # C
      when 0x64 then take(8).unpack1("E") # d
      when 0x74 then true # t
      when 0x66 then false # f
      when 0x40 then (number = count) < 0 ? nil : @nodes[number] # @
      when 0x72 then text.to_i # r
      else text && nil
      end
    end

    private

    def take(size)
      @at += size
      @bytes.byteslice(@at - size, size)
    end

    def count
      take(4).unpack1("l<")
    end

    def text
      take(count).force_encoding(Encoding::UTF_8)
    end
  end
end
