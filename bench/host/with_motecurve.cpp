// This library, through its public functions but for the fields.
#include <dlfcn.h>
#include <motecurve.h>
#include <motecurve/gcm.h>
#include <motecurve/ghash.h>

extern "C" {
#include "../../lib/montgomery/xcurve.h"
#include "../../lib/weierstrass/curve.h"
}

#include "library.h"

namespace
{

template <typename Object> const Object *object_named(const std::string &symbol)
{
    const void *object = dlsym(RTLD_DEFAULT, symbol.c_str());
    must(object != nullptr);
    return static_cast<const Object *>(object);
}

// With room to be inverted in.
using Element = std::array<mcv_limb, MCV_INVERSION_LIMBS(MCV_LIMBS(8 * MCV_MAX_FIELD_BYTES))>;

void import_element(Element &a, const mcv_field *f)
{
    if (f->r_squared != nullptr) {
        f->mul(a.data(), a.data(), f->r_squared, f);
    }
}

void export_element(Element &a, const mcv_field *f)
{
    if (f->r_squared != nullptr) {
        f->mul(a.data(), a.data(), Element{1}.data(), f);
    }
    mcv_fe_canonicalize(a.data(), f);
}

Element load(const Bytes &bytes, const mcv_field *f)
{
    Element r{};
    mcv_mod_from_bytes(r.data(), bytes.data(), &f->p);
    import_element(r, f);
    return r;
}

void store(Bytes &bytes, Element a, const mcv_field *f)
{
    export_element(a, f);
    mcv_mod_to_bytes(bytes.data(), a.data(), &f->p);
}

void add_field(Library &l, const std::string &name, const Int &p, const mcv_field *f)
{
    const FieldInputs x(p);
    l.jobs[name + ".field_mul"] = [=](Bytes &r) {
        Element a = load(x.a, f);
        const Element b = load(x.b, f);
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            f->mul(a.data(), a.data(), b.data(), f);
        }
        store(r, a, f);
    };
    l.jobs[name + ".field_sqr"] = [=](Bytes &r) {
        Element a = load(x.a, f);
        for (int i = 0; i < CHAIN_LENGTH; i++) {
            f->sqr(a.data(), a.data(), f);
        }
        store(r, a, f);
    };
    l.jobs[name + ".field_invert"] = [=](Bytes &r) {
        Element a = load(x.a, f);
        export_element(a, f);
        mcv_mod_invert(a.data(), &f->p);
        import_element(a, f);
        store(r, a, f);
    };
}

void add_curve(Library &l, const Curve &curve)
{
    const auto *c = object_named<mcv_curve>(curve.symbol());
    const CurveInputs x(curve);
    add_field(l, curve.name, curve.p, &c->group.field);
    l.jobs[curve.name + ".public_key"] = [=](Bytes &r) {
        must(mcv_public_key(c, r.data(), x.priv.data()) == MCV_OK);
    };
    l.jobs[curve.name + ".ecdh"] = [=](Bytes &r) {
        must(mcv_ecdh(c, r.data(), x.priv.data(), x.peer.data()) == MCV_OK);
    };
    l.jobs[curve.name + ".sign"] = [=](Bytes &r) {
        must(mcv_sign(c, r.data(), x.priv.data(), x.digest.data(), x.digest.size()) == MCV_OK);
    };
    l.jobs[curve.name + ".verify"] = [=](Bytes &r) {
        r[0] =
            mcv_verify(c, x.sig.data(), x.pub.data(), x.digest.data(), x.digest.size()) == MCV_OK;
    };
}

void add_xcurve(Library &l, const XCurve &curve)
{
    const auto *c = object_named<mcv_xcurve>(curve.symbol());
    const XdhInputs x(curve);
    add_field(l, curve.name, curve.p, &c->group.field);
    l.jobs[curve.name + ".public_key"] = [=](Bytes &r) {
        must(mcv_xdh_public_key(c, r.data(), x.priv.data()) == MCV_OK);
    };
    l.jobs[curve.name + ".xdh"] = [=](Bytes &r) {
        must(mcv_xdh(c, r.data(), x.priv.data(), x.peer.data()) == MCV_OK);
    };
}

void add_ted127(Library &l)
{
    const XdhInputs x;
    l.jobs["ted127.public_key"] = [=](Bytes &r) {
        must(mcv_ted127_public_key(r.data(), x.priv.data()) == MCV_OK);
    };
    l.jobs["ted127.ecdh"] = [=](Bytes &r) {
        must(mcv_ted127_ecdh(r.data(), x.priv.data(), x.peer.data()) == MCV_OK);
    };
}

void add_ciphers(Library &l)
{
    const CipherInputs x;
    l.jobs["ghash.4096"] = [=](Bytes &r) {
        mcv_ghash g;
        mcv_ghash_init(&g, x.key.data());
        mcv_ghash_update(&g, x.text.data(), x.text.size());
        mcv_ghash_final(&g, r.data());
    };
    add_gcm(l, [=](uint8_t *ct, uint8_t *tag, const Bytes &aad, const Bytes &pt) {
        must(mcv_aes_gcm_encrypt(ct, tag, 16, x.key.data(), x.key.size(), x.iv.data(), x.iv.size(),
                                 aad.data(), aad.size(), pt.data(), pt.size()) == MCV_OK);
    });
}

} // namespace

Library motecurve()
{
    Library l{"motecurve"};
    for (const Curve &c : curves()) {
        add_curve(l, c);
    }
    for (const XCurve &c : xcurves()) {
        add_xcurve(l, c);
    }
    add_ted127(l);
    add_ciphers(l);
    return l;
}
