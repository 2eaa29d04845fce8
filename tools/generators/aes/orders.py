"""The fastest circuit known for each machine, in the order of its gates.

search.py explains how they are varied, and circuit.py the names. All descend from the circuit of
103 gates in NIST's collection (github.com/usnistgov/Circuits, aes-sbox-a32-ad7-g103-gd32-xx71-10),
with an OR in place of its inner NOTs. Where registers are few, a sum is made again, not spilled.
"""

ORDERS = {
    "armv7m": """
        u0=x2^x6 u1=x7^u0 u2=x0^u1 u3=x4^u2 u4=x4^x5 u5=x3^u0 u6=x1^u5 u7=x3^u2 u8=u4^u7 n0=u6&u8
        n1=x1^n0 u9=x5^x6 u10=x6^x7 n2=x0&u5 u11=u6^u3 n3=u7&u11 n4=n2^n3 u12=x0^u11 n5=x7&u12
        n6=n3^n5 n7=u3^n6 n8=u10^n4 u13=u12^u10 n9=u9&u13 u14=u9^u3 n10=n9^n8 n11=u0^n10 u15=u4^u13
        n12=u15&u14 n13=n11^n12 n14=u4&u3 n15=n11^n14 n16=u13^n15 n17=n16^n1 n18=n16^n7 u16=x7^u13
        n19=x5&u16 u17=x0^u14 u18=u8^u16 n20=u17&u18 n21=n19^n20 n22=n21^n8 n23=n20^n17 v0=n22&n13
        v1=v0^n23 v2=n22^v1 v3=n18&v1 v4=n13^v3 v5=v0^v3 v6=v2|v5 v7=v2^v4 v8=n18^v6 v9=v8&v7
        v10=n22^v9 v11=v4&v10 p0=v4&x5 u3=u9^u14 u15=u4^u13 p1=v8&u15 v12=v2^v11 p2=v10&u13
        p3=v10&u9 v13=v8^v12 p4=p1^p2 p5=v8&u14 p6=v13&u17 v14=v8^v10 p7=v14&u4 p8=p2^p7 u8=u16^u18
        p9=v4&u16 p10=v13&u18 u7=u4^u8 p11=p10^p4 v15=v4^v13 p12=v15&u8 v16=v14^v15 p13=v16&u7
        p14=p13^p4 p15=v14&u3 u6=u3^u11 p16=v15&u6 p17=v16&u11 p18=p5^p17 p19=p3^p18 p20=p15^p18
        p21=p17^p6 u12=x0^u11 v17=v12^v16 p22=v17&u12 p23=p12^p8 p24=v17&x7 p25=p24^p8 p26=v12&u5
        p27=p26^p19 p28=v12&x0 p29=p9^p28 p30=p19^p29 s5=p30^p11 s0=p30^p23 p31=p14^s0 s1=p9^p23
        s2=p31^p27 s4=p25^p31 p32=p16^s4 p33=p32^p29 p34=p0^p33 p35=p32^p21 s6=p20^p34 s3=p22^p35
        s7=p20^p35
    """,
    "armv6m": """
        u0=x4^x5 u1=x0^x7 u2=u0^u1 u3=x3^x6 u4=x5^x6 u5=x2^u2 u6=x2^u3 u7=u4^u5 u8=x0^u7 u9=x1^u6
        u10=u9^u8 u11=x6^u10 u12=u5^u3 n0=u9&u12 u13=u12^u11 n1=u6^n0 u14=x0^u10 u15=u0^u12
        u16=x0^u5 n2=u16&u13 n3=u15&u14 n4=x0&u6 n5=x0^n3 n6=n2^n5 n7=x5&u11 n8=n6^n1 n9=n5^n4
        n10=n7^n6 n11=n4^u14 u17=x7^u11 n12=u17^n11 n13=n12^n10 n14=u0&u7 n15=n14^n12 n16=n15^u4
        n17=u4&u17 n18=u0^n17 u18=u0^u17 n19=n18^n16 n20=n18^n9 n21=x7&u10 n22=u10^n21 n23=u5^n20
        n24=n22^n19 n25=u18&u5 n26=n23^n25 v0=n13&n26 v1=v0^n19 v2=n8^v1 v3=n24&v2 v4=v0^v3
        v5=n26^v3 v6=n13^v2 v7=v6|v4 v8=v6^v5 v9=n24^v7 v10=v9&v8 v11=n13^v10 u17=u0^u18 p0=v9&u18
        p1=v11&u17 p2=p0^p1 p3=v9&u5 p4=v11&u4 v12=v5&v11 v13=v6^v12 p5=v5&x5 v14=v9^v11 p6=v14&u0
        u12=u0^u15 v15=v9^v13 p7=p6^p1 u16=x0^u5 p8=v15&u16 u13=u12^u11 p9=v15&u13 p10=p9^p2
        v16=v5^v15 p11=v13&x0 p12=v5&u11 p13=v16&u12 p14=p13^p7 s1=p14^p12 p15=p11^s1 v17=v14^v16
        p16=v17&u15 p17=p16^p2 p18=v13&u6 p19=p18^p17 s2=p15^p19 p20=p13^p17 v18=v13^v17 p21=v18&x7
        p22=v18&u10 p23=p21^p20 p24=v17&u14 u9=u7^u14 p25=v16&u9 p26=p22^p24 p27=p24^p15 p28=v14&u7
        p29=p3^p28 p30=p27^p14 p31=p4^p30 p32=p3^p31 s5=p32^p10 s4=p32^p23 s0=p32^p14 p33=p30^p8
        p34=p25^s4 p35=p8^p34 s3=p26^p35 s7=p35^p29 p36=p5^s7 s6=p36^p33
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
        u0=x2^x6 u1=x3^u0 n0=x0&u1 n1=x6^n0 u2=x7^u1 n2=x7^n1 u3=x1^u1 u4=x0^u2 u5=x4^u4 u6=x3^u5
        u7=x5^u5 n3=u3&u7 n4=n3^x1 u8=u3^u6 n5=u4&u8 n6=n5^n2 u9=x0^u8 n7=x7&u9 n8=n5^n7 u10=x5^x6
        u11=x6^u9 u12=x7^u11 n9=u10&u12 n10=n9^u0 n11=n6^n10 u13=u7^u4 n12=u13&u6 n13=u12^n12
        n14=n11^n13 n15=n14^n4 n16=u6^n8 n17=n14^n16 u14=u10^u6 n18=x5&u11 n19=n18^n6 n20=n15^n19
        u15=u7^u11 u16=u13^u12 n21=u16&u14 n22=n21^n11 u17=x0^u14 n23=u17&u15 n24=n23^n19 v0=n24&n22
        v1=v0^n20 v2=n24^v1 v3=n17&v2 v4=v0^v3 v5=v1|v4 v6=n17^v5 v7=n22^v3 v8=v1^v7 v9=v6&v8
        v10=n24^v9 p0=v10&u12 p1=v6&u16 p2=p1^p0 v11=v6^v10 p3=v11&u13 u4=u13^u7 p4=p0^p3 p5=v11&u6
        u10=u14^u6 v12=v7&v10 v13=v7^v10 v14=v1^v12 p6=v10&u10 u8=x0^u9 v15=v13^v14 p7=v15&u8
        p8=v15&u4 p9=v6&u14 p10=p9^p7 p11=p5^p10 p12=p6^p10 v16=v6^v14 u17=x0^u14 p13=v16&u17
        p14=p7^p13 p15=v14&x0 p16=v14&u1 u15=u7^u11 p17=v16&u15 p18=v7&u11 p19=p18^p15 p20=p12^p19
        p21=p2^p20 p22=p8^p21 v17=v7^v16 s5=p21^p17 p23=v7&x5 p24=p23^p19 p25=p22^p19 p26=p16^p25
        p27=v17&u7 p28=p22^p27 p29=p27^p4 s1=p29^p18 s0=p29^p20 p30=v17&u3 s2=s0^p26 p31=v13&x7
        s4=p28^p31 p32=v13&u9 p33=p30^s4 p34=p32^p33 p35=p11^p33 s3=p14^p34 s7=p35^p14 s6=p24^p35
    """,
    "msp430": """
        u0=x3^x6 u1=x1^x4 u2=u0^u1 u3=x4^x5 u4=x5^x6 u5=x2^u0 n0=x0&u5 u6=x2^x7 n1=u4&u2 n2=n1^u6
        n3=n0^n2 u7=x7^u2 n4=x5&u7 u8=x6^u7 n5=x7&u8 n6=u2^n5 n7=u8^n2 n8=n4^n7 u9=x0^u8 u10=u3^u6
        u11=x0^u10 u12=u11^u0 n9=n3^n6 n10=u9^n9 u13=u4^u11 u14=u3^u12 n11=u14&u9 n12=n11^n3
        u15=u13^u9 u16=u7^u12 n13=u3&u13 u17=u3^u2 n14=u15^n13 n15=u15&u12 n16=u10&u16 n17=n15^n8
        n18=n16^n8 n19=n18^n12 n20=u17&u11 n21=n20^n12 n22=u2^n19 v0=n22&n21 v1=v0^n17 n23=n14^n10
        v2=n14^v1 v3=u5^v2 v4=n22^v3 v5=n23&v4 v6=n21^v5 v7=v0^v5 v8=v3|v7 v9=v3^v6 v10=n23^v8
        v11=v10&v9 v12=n22^v11 v13=v6&v12 v14=v9^v13 v15=v12^v14 p0=v10&u11 u4=u11^u13 p1=v12&u4
        p2=p0^p1 v16=v10^v12 p3=v16&u13 p4=v10&u17 p5=p1^p3 p6=v12&u2 p7=p4^p6 u3=u2^u17 p8=v16&u3
        u14=u3^u12 p9=p4^p8 v17=v6^v12 p10=v15&u14 u7=u12^u16 x7=u2^u7 p11=v6&u7 v18=v16^v15
        p12=v17&x7 p13=p12^p10 p14=p9^p13 p15=v18&u12 p16=p15^p9 v19=v6^v18 p17=v19&u16 p18=v18&u15
        p19=v19&u10 p20=p17^p16 p21=v6&x5 p22=p7^p16 s1=p11^p22 p23=p19^p18 p24=p7^p10 p25=p18^p22
        p26=p5^p14 p27=p21^p25 s6=p26^p27 v20=v17^v15 p28=v17&u8 u9=x0^u8 p29=v15&u9 p30=p29^p23
        p31=v20&x0 p32=p26^p30 p33=p31^s1 s7=p33^p32 p34=p29^p2 s0=p33^p34 p35=v20&u5 p36=p24^p35
        s4=p14^s0 s2=p33^p36 p37=p28^p30 s3=s4^p37 s5=s0^p20
    """,
    "avr": """
        u0=x4^x5 u1=x3^x6 u2=x2^u1 n0=x0&u2 u3=x2^x7 n1=n0^u3 u4=u0^u3 u5=x0^u4 u6=u5^u1 u7=u0^u6
        u8=x1^u2 u9=x5^x6 u10=u9^u5 u11=u8^u10 u12=x0^u11 u13=x6^u12 u14=x7^u13 n2=u9&u14 n3=u7&u11
        n4=n1^n3 n5=u8&u6 n6=u11^n5 u15=u6^u13 n7=u4&u15 n8=x5&u13 n9=x3^n8 n10=n7^n4 n11=u2^n10
        n12=u0&u10 n13=u14^n12 n14=n13^u10 u16=u0^u14 n15=n11^n6 n16=u16&u5 n17=n16^n4 n18=n11^n9
        n19=n2^n17 v0=n18&n19 v1=v0^n15 n20=n2^n14 n21=x7&u12 n22=n1^n21 n23=n22^n20 v2=v1^n20
        v3=n23&v2 v4=v0^v3 v5=n18^v2 v6=v5|v4 v7=n23^v6 p0=v7&u5 p1=v7&u16 v8=n19^v3 p2=v8&u13
        p3=v8&x5 v9=v5^v8 v10=v7&v9 v11=n18^v10 v12=v8&v11 v13=v5^v12 p4=v13&x0 p5=v11&u14
        v14=v8^v11 p6=v14&u12 p7=v11&u9 v15=v7^v11 p8=v14&x7 p9=v15&u0 p10=v15&u10 v16=v7^v13
        v17=v14^v13 p11=v16&u4 p12=v16&u15 p13=v17&u11 p14=v17&u7 v18=v15^v17 p15=v18&u6 p16=p13^p11
        p17=p6^p16 p18=v18&u8 p19=v13&u2 p20=p0^p13 p21=p10^p20 p22=p2^p4 p23=p22^p15 p24=p9^p23
        p25=p5^p24 p26=p1^p24 p27=p26^p12 p28=p26^p14 p29=p23^p28 s1=p4^p25 s2=p19^p28 p30=p25^p20
        p31=p8^p29 s0=p7^p30 s4=s0^p31 p32=p18^s4 s3=p32^p17 p33=p32^p21 s7=p33^p16 p34=p33^p3
        s6=p22^p34 p35=p27^p22 s5=s0^p35
    """,
}
