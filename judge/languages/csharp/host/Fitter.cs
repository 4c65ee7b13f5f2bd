using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

namespace Judge;

/// <summary>Fits the judge's values to the types that the attempt wrote.</summary>
class Fitter(InputNodes nodes)
{
    public readonly InputNodes Nodes = nodes;

    public object Construct(Type type, Array given)
    {
        const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance;
        ConstructorInfo best = null;
        foreach (var constructor in type.GetConstructors(any))
        {
            var parameters = constructor.GetParameters();
            if (parameters.Length == given.Length) best = constructor;
            else if (parameters.Length > given.Length && parameters[given.Length].IsOptional) best ??= constructor;
        }
        if (best == null && type.IsValueType && given.Length == 0) return Activator.CreateInstance(type);
        if (best == null || type.IsAbstract) throw NoConstructor(type, given.Length);
        return best.Invoke(BindingFlags.DoNotWrapExceptions, null, Arguments(best, best.GetParameters(), given), null);
    }

    public object[] Arguments(MethodBase method, ParameterInfo[] parameters, Array given)
    {
        var arguments = new object[parameters.Length];
        for (int at = 0; at < arguments.Length; at++)
        {
            var type = parameters[at].ParameterType;
            try
            {
                if (at < given.Length) arguments[at] = Fit(given.GetValue(at), type);
                else arguments[at] = parameters[at].IsOptional ? Type.Missing : Fit(new object[0], type);
            }
            catch (Exception error) when (error is InvalidCastException or MemberAccessException)
            {
                throw WrongType(method, parameters[at]);
            }
        }
        return arguments;
    }

    public object Fit(object value, Type type)
    {
        if (type.IsByRef) type = type.GetElementType();
        if (type.IsByRefLike) throw new InvalidCastException();
        if (value is NodeNumber node) return Nodes.Get(node.Number, type, this);
        if (value == null || (value is not object[] && value.GetType() == type)) return value;
        if (value is int or long) return Integer(Convert.ToInt64(value), type);
        return value is Array items ? List(items, type) : Other(value, type);
    }

    static object Integer(long value, Type type) => Type.GetTypeCode(type) switch
    {
        TypeCode.Int32 => (object)(int)value,
        TypeCode.Int64 => value,
        TypeCode.UInt32 => (uint)value,
        TypeCode.UInt64 => (ulong)value,
        TypeCode.Int16 => (short)value,
        TypeCode.UInt16 => (ushort)value,
        TypeCode.SByte => (sbyte)value,
        TypeCode.Byte => (byte)value,
        TypeCode.Double or TypeCode.Single or TypeCode.Decimal => Convert.ChangeType(value, type),
        _ when type == typeof(object) => value,
        _ when Nullable.GetUnderlyingType(type) is Type plain => Integer(value, plain),
        // BigInteger, Int128 and their kin.
        _ => type.GetMethod("op_Implicit", [typeof(long)])?.Invoke(null, [value]) ?? throw new InvalidCastException(),
    };

    object Other(object value, Type type)
    {
        type = Nullable.GetUnderlyingType(type) ?? type;
        if (value is string text && type != typeof(object))
            return type == typeof(char) && text.Length == 1 ? text[0] : List(text.ToCharArray(), type);
        if (type.IsInstanceOfType(value)) return value;
        if (value is char && type == typeof(string)) return value.ToString();
        if (value is double && (type == typeof(float) || type == typeof(decimal))) return Convert.ChangeType(value, type);
        // The first result of a round trip may be any collection.
        if (value is IEnumerable sequence) return List(Replies.ItemsOf(sequence), type);
        throw new InvalidCastException();
    }

    object List(Array items, Type type)
    {
        if (type == typeof(string)) return new string((char[])ArrayOf(items, typeof(char)));
        if (type.IsSZArray) return ArrayOf(items, type.GetElementType());
        if (type.IsArray) return Rectangle(items, type);
        if (type.GenericTypeArguments is not [var item] || !typeof(IEnumerable).IsAssignableFrom(type))
            throw new InvalidCastException();
        var list = typeof(List<>).MakeGenericType(item);
        return Activator.CreateInstance(type.IsAssignableFrom(list) ? list : type, [ArrayOf(items, item)]);
    }

    Array ArrayOf(Array items, Type item)
    {
        if (items is not object[] && items.GetType().GetElementType() == item) return items;
        var array = Array.CreateInstance(item, items.Length);
        if (items is int[] && item == typeof(long)) Array.Copy(items, array, items.Length);
        else for (int at = 0; at < items.Length; at++) array.SetValue(Fit(items.GetValue(at), item), at);
        return array;
    }

    Array Rectangle(Array items, Type type)
    {
        var item = type.GetElementType();
        var rows = (Array[])ArrayOf(items, item.MakeArrayType());
        int width = rows.Length == 0 ? 0 : rows[0].Length;
        if (type.GetArrayRank() != 2 || Array.Exists(rows, row => row.Length != width)) throw new InvalidCastException();
        var grid = Array.CreateInstance(item, rows.Length, width);
        for (int row = 0; row < rows.Length; row++)
            for (int column = 0; column < width; column++) grid.SetValue(rows[row].GetValue(column), row, column);
        return grid;
    }

    static Misfit NoConstructor(Type type, int count) =>
        new($"{type.Name} has no constructor that takes {count} argument{(count == 1 ? "" : "s")}. Add one.");

    static Misfit WrongType(MethodBase method, ParameterInfo parameter) =>
        new($"The argument does not fit the type of the parameter {parameter.Name} in {method.DeclaringType.Name}. " +
            "Declare it as `start --lang cs` does.");
}
