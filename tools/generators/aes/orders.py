"""The fastest circuit known for each machine, in the order of its gates.

search.py explains how they are varied, and circuit.py the names. All descend from the circuit of
103 gates in NIST's collection (github.com/usnistgov/Circuits, aes-sbox-a32-ad7-g103-gd32-xx71-10),
with an OR in place of its inner NOTs. Where registers are few, a sum is made again, not spilled.
"""

ORDERS = {
    "armv7m": """
        u0=x3^x6 u1=x4^u0 u2=x5^x6 u3=x1^u1 n0=u2&u3 n1=x6^n0 u4=x4^x5 u5=u0^x2 n2=x0&u5 u6=x1^u5
        n3=x2^n1 u7=x7^u3 u8=x6^u7 n4=u8^n3 n5=n2^n4 n6=x7&u8 u9=x0^u8 u10=u6^u9 u11=u2^u10
        u12=u11^u0 n7=u6&u12 n8=n7^u1 u13=u4^u12 n9=u13&u9 n10=u4&u10 n11=n9^n5 n12=u3^n11
        n13=n10^n6 n14=u10^n13 n15=n5^n14 u14=u4^u3 n16=n10^n8 n17=x5&u7 n18=u14&u11 n19=n17^n3
        u15=u12^u7 u16=x0^u11 n20=n18^n12 n21=u16&u15 n22=n21^n12 n23=n19^n22 v0=n23&n20 v1=v0^n16
        v2=v1^n22 v3=n15&v2 v4=v0^v3 v5=n20^v3 v6=n23^v2 v7=v6|v4 v8=n15^v7 p0=v8&u11 v9=v6^v5
        p1=v5&x5 v10=v8&v9 u2=u11^u10 v11=n23^v10 v12=v5&v11 p2=v11&u2 v13=v6^v12 p3=v11&u3
        v14=v8^v11 p4=v14&u10 p5=p0^p4 u14=u4^u3 p6=v8&u14 p7=p0^p2 v15=v8^v13 p8=v5&u7 v16=v5^v15
        u12=u7^u15 p9=v15&u16 p10=v15&u15 p11=p1^p9 p12=v14&u4 p13=p8^p11 u13=u4^u12 p14=p6^p12
        p15=p3^p12 v17=v14^v16 p16=v16&u12 p17=p8^p16 p18=p10^p16 s1=p17^p15 p19=p7^s1 p20=v17&u13
        p21=p20^p14 p22=p14^p18 p23=v16&u6 v18=v13^v17 p24=v18&x7 p25=v13&u5 p26=p9^p23 p27=p21^p24
        p28=p21^p25 p29=v17&u9 p30=v18&u8 x0=u9^u8 p31=v13&x0 p32=p31^p29 p33=p28^p31 s0=p32^p19
        s4=p27^s0 p34=p26^s4 p35=p13^p32 s2=p17^p33 s5=p22^s0 p36=p30^p34 s3=p29^p36 s7=p34^p5
        s6=s7^p35
    """,
    "armv6m": """
        u0=x0^x2 u1=x5^u0 u2=x1^u1 u3=x4^u1 u4=x7^u3 u5=x3^u4 u6=x6^u5 u7=u2^u5 u8=u6^u2 u9=x7^u8
        u10=x4^x5 n0=x5&u8 u11=u10^u9 u12=x5^x6 n1=u9^n0 n2=u11&u4 n3=u12&u9 n4=x5^n3 u13=u12^u4
        n5=n3^n2 u14=x0^u4 u15=x0^u7 n6=u14&u2 n7=n5^u14 n8=u10&u13 n9=n8^n4 n10=n6^n1 n11=u7^n10
        u16=u13^u15 n12=u16&u6 n13=u15^n9 n14=n12^n1 n15=u10^n7 n16=u6^n13 u17=u10^u6 n17=u17&u15
        u18=x7^u17 n18=x7&u7 n19=n16^n14 n20=n18^u18 n21=n16^n20 u19=x0^u18 n22=x0&u19 n23=n22^n17
        n24=n23^n11 n25=n15^n23 v0=n24&n25 v1=v0^n19 n26=n22^n21 v2=n24^v1 v3=n26&v2 v4=v0^v3
        v5=v1|v4 v6=n26^v5 v7=n25^v3 v8=v1^v7 v9=v6&v8 v10=n24^v9 v11=v7&v10 v12=v1^v11 p0=v12&u19
        u8=x7^u9 p1=v7&u8 p2=v12&x0 v13=v6^v12 p3=p1^p2 p4=v7&x5 v14=v7^v13 v15=v7^v10 p5=v14&u6
        p6=v15&x7 p7=v15&u7 v16=v6^v10 p8=v16&u10 p9=p6^p5 p10=p8^p5 p11=v10&u9 p12=p10^p11
        s1=p1^p12 p13=v10&u12 p14=p12^p13 p15=v6&u11 p16=p10^p15 p17=v6&u4 u13=u12^u4 p18=v16&u13
        p19=p17^p18 p20=p14^p17 u16=u13^u15 p21=v14&u16 v17=v16^v14 p22=v17&u15 p23=p20^p22
        p24=p23^p9 p25=v17&u17 p26=p22^p19 p27=p25^p16 p28=p3^p27 s4=p28^p24 p29=p21^s4 p30=p29^p26
        s0=p23^p3 p31=p30^p22 p32=p30^p4 p33=p7^p26 s6=p3^p32 p34=v13&u2 p35=p34^p16 s2=p0^p28
        p36=v13&u14 s5=s0^p35 s7=p31^p36 s3=s7^p33
    """,
    "rv32": """
        u0=x3^x6 u1=x2^u0 u2=x1^u1 u3=x2^x7 u4=x2^x4 u5=u2^u4 u6=x4^x5 n0=x0&u1 u7=u6^u3 n1=n0^u3
        u8=x0^u7 u9=x5^x6 u10=u9^u8 n2=u6&u10 n3=n2^u4 u11=x7^u5 n4=x5&u11 n5=x3^n4 n6=u9&u5
        u12=u2^u10 u13=u0^u8 u14=u6^u13 n7=u14&u12 n8=n7^n1 n9=n6^n8 n10=n9^n3 n11=n8^n5 u15=x0^u12
        n12=x7&u15 n13=n7^n10 n14=n12^n13 n15=u2&u13 u16=u6^u5 n16=u12^n14 n17=u16&u8 n18=n17^n9
        u17=u13^u11 n19=u7&u17 n20=u1^n19 n21=n20^n11 n22=n15^n20 v0=n21&n18 v1=n10^v0 v2=n22^v1
        v3=n16&v2 v4=n18^v3 v5=v0^v3 v6=n21^v2 v7=v6|v5 v8=n16^v7 v9=v6^v4 v10=v8&v9 v11=n21^v10
        p0=v4&u11 p1=v8&u8 p2=v8&u16 p3=v11&u5 v12=v8^v11 p4=v4&x5 v13=v4&v11 v14=v6^v13 v15=v8^v14
        p5=v12&u6 p6=v14&x0 v16=v4^v11 p7=v11&u9 p8=v12&u10 v17=v16^v14 p9=v14&u1 p10=v15&u7
        p11=v15&u17 p12=v16&u15 p13=p0^p6 v18=v4^v15 p14=v18&u2 p15=v18&u13 p16=v16&x7 p17=p16^p15
        p18=v17&u12 p19=p18^p10 p20=v17&u14 p21=p19^p4 p22=p13^p21 p23=p1^p18 p24=p19^p14 p25=p5^p15
        p26=p3^p25 s1=p0^p26 p27=p23^p26 p28=p7^p27 s0=p13^p28 p29=p25^s0 p30=p9^p28 p31=p2^p29
        p32=p20^p31 s5=p11^p31 s4=p17^p32 p33=s4^p24 p34=p33^p8 s2=p32^p30 s7=p23^p34 s3=p12^p33
        s6=s7^p22
    """,
    "rv32e": """
        u0=x3^x6 u1=x2^u0 u2=x1^u1 u3=x2^x7 u4=x3^x4 u5=x4^x5 u6=x1^x7 u7=u4^u6 n0=x0&u1 u8=x0^u7
        u9=u2^u8 u10=u9^u4 n1=u10&u8 u11=u5^u10 n2=u2&u11 n3=x1^n2 n4=n0^n1 n5=x7&u7 n6=n1^n5
        u12=x6^u7 n7=x5&u12 n8=x6^n7 n9=n4^n8 u13=x5^x6 u14=x7^u12 n10=x7^n9 n11=u13&u14 n12=n11^u3
        n13=n4^n12 n14=n6^u9 u15=u11^u12 n15=u5&u9 n16=u14^n15 n17=n13^n16 n18=n3^n17 u16=u13^u9
        n19=n17^n14 u17=u5^u3 n20=u17&u15 n21=n20^n10 n22=n20^n18 u18=u5^u14 n23=u18&u16 n24=n13^n23
        v0=n21&n24 v1=v0^n22 v2=n19&v1 v3=n21^v1 v4=v0^v2 v5=v3|v4 v6=n24^v2 v7=n19^v5 v8=v3^v6
        v9=v7&v8 v10=n21^v9 u14=u5^u18 p0=v10&u14 p1=v7&u18 p2=p1^p0 v11=v6&v10 v12=v3^v11
        v13=v7^v12 v14=v6^v13 p3=v13&u17 p4=v13&u15 p5=p4^p2 u9=u13^u16 p6=v10&u13 v15=v7^v10
        p7=v7&u16 p8=p7^p6 p9=v15&u5 p10=p0^p9 p11=v15&u9 p12=p6^p11 u2=u9^u8 v16=v15^v14 u11=u5^u10
        p13=v14&u11 p14=v14&u2 p15=v16&u8 p16=v16&u10 v17=v12^v16 p17=p16^p2 p18=p15^p3 p19=p15^p8
        p20=v17&x7 p21=p20^p13 p22=p13^p10 p23=v12&u1 p24=p17^p21 p25=p17^p23 p26=p24^p14 u7=x0^u8
        p27=v17&u7 p28=p26^p27 p29=p12^p26 p30=v12&x0 p31=v6&u12 p32=v6&x5 s6=p32^p29 p33=p29^p19
        s1=p22^p31 p34=p30^s1 s2=p34^p25 s0=p34^p19 p35=p22^s0 s5=p35^p5 s4=p24^p35 p36=p35^p18
        s7=p36^p33 s3=p36^p28
    """,
    "msp430": """
        u0=x5^x6 u1=x3^x6 u2=x4^u1 u3=x1^u2 n0=u0&u3 n1=x2^n0 u4=x2^u1 u5=x7^u3 n2=x5&u5 n3=x6^n2
        u6=x1^u4 n4=n1^n3 n5=x0&u4 n6=n5^u5 n7=n1^n6 u7=x6^u5 n8=x7&u7 n9=n8^n7 u8=x0^u7 u9=u6^u8
        u10=x6^u9 u11=u0^u9 u12=u2^u10 n10=u12&u8 n11=n10^n7 u13=u1^u11 u14=x0^u11 n12=u3^n11
        u15=u13^u12 u16=u13^u5 n13=u14&u16 n14=u15&u9 n15=n13^n12 n16=n14^u2 n17=n15^n4 n18=u9^n14
        n19=n9^n18 n20=u6&u13 n21=n20^n16 u17=u15^u3 n22=u17&u11 n23=n22^n12 v0=n17&n23 v1=n15^v0
        v2=n21^v1 v3=n19&v2 v4=v0^v3 v5=n17^v2 v6=v5|v4 v7=n23^v3 v8=v5^v7 v9=n19^v6 v10=v9&v8
        v11=n17^v10 v12=v7&v11 v13=v8^v12 u0=u11^u9 p0=v11&u0 v14=v9^v11 p1=v9&u11 p2=v14&u9
        p3=p1^p2 p4=p0^p1 p5=v14&u15 u17=u15^u3 u12=u15^u13 p6=v9&u17 p7=v11&u3 p8=p6^p7 v15=v11^v13
        p9=p7^p5 p10=v15&u12 u5=u13^u16 v16=v7^v13 p11=p10^p8 v17=v9^v16 p12=v17&u16 p13=p12^p8
        v18=v7^v17 x7=u3^u5 p14=v7&u5 p15=v18&u13 p16=v7&x5 p17=p15^p9 p18=p16^p17 p19=v17&u14
        p20=p19^p18 p21=p13^p17 s1=p14^p17 v19=v16^v15 p22=v18&u6 p23=v19&x7 p24=p23^p9 p25=v19&u7
        p26=p19^p22 x0=u8^u7 p27=v16&x0 p28=v15&u8 p29=v16&u4 p30=p27^s1 p31=p29^p11 s2=p30^p31
        p32=p28^p30 s0=p32^p4 s5=s0^p21 p33=p11^p24 s4=p33^s0 p34=p26^s4 p35=p34^p28 s7=p34^p3
        p36=p20^s7 s3=p25^p35 s6=p32^p36
    """,
    "avr": """
        u0=x4^x5 u1=x5^x6 u2=x1^u1 u3=x3^u2 u4=u0^u3 u5=x7^u4 n0=x5&u5 n1=x3^n0 u6=x3^x6 u7=x2^u6
        n2=x0&u7 u8=x6^u5 u9=x0^u8 u10=x1^u7 u11=u10^u9 u12=u1^u11 u13=u12^u6 n3=u10&u13 u14=x0^u12
        n4=u14^n2 n5=u0^n4 u15=u13^u5 n6=u14&u15 n7=n6^n1 n8=u3&u12 n9=u1&u4 u16=u0^u13 n10=u0&u11
        n11=u11^n10 n12=u16&u9 n13=n5^n12 n14=n8^n13 n15=n9^n14 n16=u7^n13 n17=n7^n16 v0=n17&n15
        v1=v0^n1 n18=u4^n11 n19=n9^n18 v2=u9^v1 v3=n3^v2 v4=n19^v3 v5=n17^v4 n20=x7&u8 n21=n5^n20
        n22=n21^n19 v6=n22&v5 v7=n15^v6 v8=v0^v6 v9=v4|v8 v10=n22^v9 v11=v4^v7 p0=v10&u12 p1=v7&u5
        p2=v10&u3 v12=v10&v11 v13=n17^v12 p3=v13&u4 p4=v7&x5 v14=v7&v13 v15=v4^v14 v16=v10^v15
        p5=v13&u1 v17=v7^v13 p6=v15&u7 p7=v17&u8 v18=v7^v16 p8=v18&u13 p9=v18&u10 p10=v16&u15
        p11=v17&x7 v19=v17^v15 v20=v19^v18 p12=v19&u9 p13=v16&u14 p14=v20&u0 p15=p0^p12 p16=p14^p8
        p17=p12^p13 p18=p10^p16 p19=v19&u16 p20=v15&x0 p21=p1^p20 p22=p21^p16 p23=p22^p3 p24=p17^p7
        p25=p15^p5 s0=p23^p25 p26=p2^p19 p27=p18^s0 p28=p26^p6 p29=p11^s0 p30=p29^p14 s4=p26^p30
        s1=p20^p23 s2=p22^p28 s5=p2^p27 p31=v20&u11 p32=p9^s4 p33=p15^p31 p34=p32^p33 s3=p32^p24
        p35=p21^p34 s7=p34^p17 s6=p4^p35
    """,
}
