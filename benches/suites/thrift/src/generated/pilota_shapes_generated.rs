pub mod pilota_shapes_generated {
    #![allow(warnings, clippy::all)]

    pub mod shapes {

        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq)]
        pub struct Tiny {
            pub id: i32,

            pub active: bool,
        }
        impl ::pilota::thrift::Message for Tiny {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Tiny" };

                __protocol.write_struct_begin(&struct_ident)?;
                __protocol.write_i32_field(1, *&self.id)?;
                __protocol.write_bool_field(2, *&self.active)?;
                __protocol.write_field_stop()?;
                __protocol.write_struct_end()?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};

                let mut var_1 = ::std::option::Option::None;
                let mut var_2 = ::std::option::Option::None;

                let mut __pilota_decoding_field_id = ::std::option::Option::None;

                __protocol.read_struct_begin()?;
                if let ::std::result::Result::Err(mut err) = (|| {
                    loop {
                        let field_ident = __protocol.read_field_begin()?;
                        if field_ident.field_type == ::pilota::thrift::TType::Stop {
                            break;
                        } else {
                        }
                        __pilota_decoding_field_id = field_ident.id;
                        match field_ident.id {
                            ::std::option::Option::Some(1)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            _ => {
                                __protocol.skip(field_ident.field_type)?;
                            }
                        }

                        __protocol.read_field_end()?;
                    }
                    ::std::result::Result::Ok::<_, ::pilota::thrift::ThriftException>(())
                })() {
                    if let ::std::option::Option::Some(field_id) = __pilota_decoding_field_id {
                        err.prepend_msg(&format!(
                            "decode struct `Tiny` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let ::std::option::Option::Some(var_1) = var_1 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field id is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_2) = var_2 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field active is required".to_string(),
                    ));
                };

                let data = Self {
                    id: var_1,
                    active: var_2,
                };
                ::std::result::Result::Ok(data)
            }

            fn decode_async<'a, T: ::pilota::thrift::TAsyncInputProtocol>(
                __protocol: &'a mut T,
            ) -> ::std::pin::Pin<
                ::std::boxed::Box<
                    dyn ::std::future::Future<
                            Output = ::std::result::Result<Self, ::pilota::thrift::ThriftException>,
                        > + Send
                        + 'a,
                >,
            > {
                unimplemented!()
            }

            fn size<T: ::pilota::thrift::TLengthProtocol>(&self, __protocol: &mut T) -> usize {
                #[allow(unused_imports)]
                use ::pilota::thrift::TLengthProtocolExt;
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Tiny" })
                    + __protocol.i32_field_len(::std::option::Option::Some(1), *&self.id)
                    + __protocol.bool_field_len(::std::option::Option::Some(2), *&self.active)
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct Keyed {
            pub labels: ::pilota::AHashMap<::pilota::FastStr, ::pilota::FastStr>,

            pub counts: ::pilota::AHashMap<i32, i64>,

            pub ids: ::pilota::AHashSet<i64>,

            pub names: ::pilota::AHashSet<::pilota::FastStr>,
        }
        impl ::pilota::thrift::Message for Keyed {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Keyed" };

                __protocol.write_struct_begin(&struct_ident)?;
                __protocol.write_map_field(
                    1,
                    ::pilota::thrift::TType::Binary,
                    ::pilota::thrift::TType::Binary,
                    &&self.labels,
                    |__protocol, key| {
                        __protocol.write_faststr((key).clone())?;
                        ::std::result::Result::Ok(())
                    },
                    |__protocol, val| {
                        __protocol.write_faststr((val).clone())?;
                        ::std::result::Result::Ok(())
                    },
                )?;
                __protocol.write_map_field(
                    2,
                    ::pilota::thrift::TType::I32,
                    ::pilota::thrift::TType::I64,
                    &&self.counts,
                    |__protocol, key| {
                        __protocol.write_i32(*key)?;
                        ::std::result::Result::Ok(())
                    },
                    |__protocol, val| {
                        __protocol.write_i64(*val)?;
                        ::std::result::Result::Ok(())
                    },
                )?;
                __protocol.write_set_field(
                    3,
                    ::pilota::thrift::TType::I64,
                    &&self.ids,
                    |__protocol, val| {
                        __protocol.write_i64(*val)?;
                        ::std::result::Result::Ok(())
                    },
                )?;
                __protocol.write_set_field(
                    4,
                    ::pilota::thrift::TType::Binary,
                    &&self.names,
                    |__protocol, val| {
                        __protocol.write_faststr((val).clone())?;
                        ::std::result::Result::Ok(())
                    },
                )?;
                __protocol.write_field_stop()?;
                __protocol.write_struct_end()?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};

                let mut var_1 = ::std::option::Option::None;
                let mut var_2 = ::std::option::Option::None;
                let mut var_3 = ::std::option::Option::None;
                let mut var_4 = ::std::option::Option::None;

                let mut __pilota_decoding_field_id = ::std::option::Option::None;

                __protocol.read_struct_begin()?;
                if let ::std::result::Result::Err(mut err) = (|| {
                    loop {
                        let field_ident = __protocol.read_field_begin()?;
                        if field_ident.field_type == ::pilota::thrift::TType::Stop {
                            break;
                        } else {
                        }
                        __pilota_decoding_field_id = field_ident.id;
                        match field_ident.id {
                            ::std::option::Option::Some(1)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_1 = ::std::option::Option::Some({
                                    let map_ident = __protocol.read_map_begin()?;
                                    let mut val = ::pilota::AHashMap::with_capacity(map_ident.size);
                                    for _ in 0..map_ident.size {
                                        val.insert(
                                            __protocol.read_faststr()?,
                                            __protocol.read_faststr()?,
                                        );
                                    }
                                    __protocol.read_map_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_2 = ::std::option::Option::Some({
                                    let map_ident = __protocol.read_map_begin()?;
                                    let mut val = ::pilota::AHashMap::with_capacity(map_ident.size);
                                    for _ in 0..map_ident.size {
                                        val.insert(__protocol.read_i32()?, __protocol.read_i64()?);
                                    }
                                    __protocol.read_map_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Set =>
                            {
                                var_3 = ::std::option::Option::Some({
                                    let list_ident = __protocol.read_set_begin()?;
                                    let mut val =
                                        ::pilota::AHashSet::with_capacity(list_ident.size);
                                    for _ in 0..list_ident.size {
                                        val.insert(__protocol.read_i64()?);
                                    }
                                    __protocol.read_set_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::Set =>
                            {
                                var_4 = ::std::option::Option::Some({
                                    let list_ident = __protocol.read_set_begin()?;
                                    let mut val =
                                        ::pilota::AHashSet::with_capacity(list_ident.size);
                                    for _ in 0..list_ident.size {
                                        val.insert(__protocol.read_faststr()?);
                                    }
                                    __protocol.read_set_end()?;
                                    val
                                });
                            }
                            _ => {
                                __protocol.skip(field_ident.field_type)?;
                            }
                        }

                        __protocol.read_field_end()?;
                    }
                    ::std::result::Result::Ok::<_, ::pilota::thrift::ThriftException>(())
                })() {
                    if let ::std::option::Option::Some(field_id) = __pilota_decoding_field_id {
                        err.prepend_msg(&format!(
                            "decode struct `Keyed` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let ::std::option::Option::Some(var_1) = var_1 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field labels is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_2) = var_2 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field counts is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_3) = var_3 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field ids is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_4) = var_4 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field names is required".to_string(),
                    ));
                };

                let data = Self {
                    labels: var_1,
                    counts: var_2,
                    ids: var_3,
                    names: var_4,
                };
                ::std::result::Result::Ok(data)
            }

            fn decode_async<'a, T: ::pilota::thrift::TAsyncInputProtocol>(
                __protocol: &'a mut T,
            ) -> ::std::pin::Pin<
                ::std::boxed::Box<
                    dyn ::std::future::Future<
                            Output = ::std::result::Result<Self, ::pilota::thrift::ThriftException>,
                        > + Send
                        + 'a,
                >,
            > {
                unimplemented!()
            }

            fn size<T: ::pilota::thrift::TLengthProtocol>(&self, __protocol: &mut T) -> usize {
                #[allow(unused_imports)]
                use ::pilota::thrift::TLengthProtocolExt;
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Keyed" })
                    + __protocol.map_field_len(
                        ::std::option::Option::Some(1),
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::Binary,
                        &self.labels,
                        |__protocol, key| __protocol.faststr_len(key),
                        |__protocol, val| __protocol.faststr_len(val),
                    )
                    + __protocol.map_field_len(
                        ::std::option::Option::Some(2),
                        ::pilota::thrift::TType::I32,
                        ::pilota::thrift::TType::I64,
                        &self.counts,
                        |__protocol, key| __protocol.i32_len(*key),
                        |__protocol, val| __protocol.i64_len(*val),
                    )
                    + __protocol.set_field_len(
                        ::std::option::Option::Some(3),
                        ::pilota::thrift::TType::I64,
                        &self.ids,
                        |__protocol, el| __protocol.i64_len(*el),
                    )
                    + __protocol.set_field_len(
                        ::std::option::Option::Some(4),
                        ::pilota::thrift::TType::Binary,
                        &self.names,
                        |__protocol, el| __protocol.faststr_len(el),
                    )
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(PartialOrd, Debug, Default, Clone, PartialEq)]
        pub struct Lists {
            pub ints: ::std::option::Option<::std::vec::Vec<i32>>,

            pub longs: ::std::option::Option<::std::vec::Vec<i64>>,

            pub doubles: ::std::option::Option<::std::vec::Vec<f64>>,

            pub flags: ::std::option::Option<::std::vec::Vec<bool>>,

            pub texts: ::std::option::Option<::std::vec::Vec<::pilota::FastStr>>,
        }
        impl ::pilota::thrift::Message for Lists {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Lists" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.ints.as_ref() {
                    __protocol.write_list_field(
                        1,
                        ::pilota::thrift::TType::I32,
                        &value,
                        |__protocol, val| {
                            __protocol.write_i32(*val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.longs.as_ref() {
                    __protocol.write_list_field(
                        2,
                        ::pilota::thrift::TType::I64,
                        &value,
                        |__protocol, val| {
                            __protocol.write_i64(*val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.doubles.as_ref() {
                    __protocol.write_list_field(
                        3,
                        ::pilota::thrift::TType::Double,
                        &value,
                        |__protocol, val| {
                            __protocol.write_double(*val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.flags.as_ref() {
                    __protocol.write_list_field(
                        4,
                        ::pilota::thrift::TType::Bool,
                        &value,
                        |__protocol, val| {
                            __protocol.write_bool(*val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.texts.as_ref() {
                    __protocol.write_list_field(
                        5,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                __protocol.write_field_stop()?;
                __protocol.write_struct_end()?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};

                let mut var_1 = ::std::option::Option::None;
                let mut var_2 = ::std::option::Option::None;
                let mut var_3 = ::std::option::Option::None;
                let mut var_4 = ::std::option::Option::None;
                let mut var_5 = ::std::option::Option::None;

                let mut __pilota_decoding_field_id = ::std::option::Option::None;

                __protocol.read_struct_begin()?;
                if let ::std::result::Result::Err(mut err) = (|| {
                    loop {
                        let field_ident = __protocol.read_field_begin()?;
                        if field_ident.field_type == ::pilota::thrift::TType::Stop {
                            break;
                        } else {
                        }
                        __pilota_decoding_field_id = field_ident.id;
                        match field_ident.id {
                            ::std::option::Option::Some(1)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_1 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<i32> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(__protocol.read_i32()?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_2 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<i64> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(__protocol.read_i64()?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_3 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<f64> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(__protocol.read_double()?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_4 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<bool> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(__protocol.read_bool()?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_5 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<::pilota::FastStr> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(__protocol.read_faststr()?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            _ => {
                                __protocol.skip(field_ident.field_type)?;
                            }
                        }

                        __protocol.read_field_end()?;
                    }
                    ::std::result::Result::Ok::<_, ::pilota::thrift::ThriftException>(())
                })() {
                    if let ::std::option::Option::Some(field_id) = __pilota_decoding_field_id {
                        err.prepend_msg(&format!(
                            "decode struct `Lists` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    ints: var_1,
                    longs: var_2,
                    doubles: var_3,
                    flags: var_4,
                    texts: var_5,
                };
                ::std::result::Result::Ok(data)
            }

            fn decode_async<'a, T: ::pilota::thrift::TAsyncInputProtocol>(
                __protocol: &'a mut T,
            ) -> ::std::pin::Pin<
                ::std::boxed::Box<
                    dyn ::std::future::Future<
                            Output = ::std::result::Result<Self, ::pilota::thrift::ThriftException>,
                        > + Send
                        + 'a,
                >,
            > {
                unimplemented!()
            }

            fn size<T: ::pilota::thrift::TLengthProtocol>(&self, __protocol: &mut T) -> usize {
                #[allow(unused_imports)]
                use ::pilota::thrift::TLengthProtocolExt;
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Lists" })
                    + self.ints.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(1),
                            ::pilota::thrift::TType::I32,
                            value,
                            |__protocol, el| __protocol.i32_len(*el),
                        )
                    })
                    + self.longs.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(2),
                            ::pilota::thrift::TType::I64,
                            value,
                            |__protocol, el| __protocol.i64_len(*el),
                        )
                    })
                    + self.doubles.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(3),
                            ::pilota::thrift::TType::Double,
                            value,
                            |__protocol, el| __protocol.double_len(*el),
                        )
                    })
                    + self.flags.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(4),
                            ::pilota::thrift::TType::Bool,
                            value,
                            |__protocol, el| __protocol.bool_len(*el),
                        )
                    })
                    + self.texts.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(5),
                            ::pilota::thrift::TType::Binary,
                            value,
                            |__protocol, el| __protocol.faststr_len(el),
                        )
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(PartialOrd, Debug, Default, Clone, PartialEq)]
        pub struct Wide {
            pub f1: ::std::option::Option<i32>,

            pub f2: ::std::option::Option<i64>,

            pub f3: ::std::option::Option<::pilota::FastStr>,

            pub f4: ::std::option::Option<bool>,

            pub f5: ::std::option::Option<f64>,

            pub f6: ::std::option::Option<i32>,

            pub f7: ::std::option::Option<i64>,

            pub f8: ::std::option::Option<::pilota::FastStr>,

            pub f9: ::std::option::Option<bool>,

            pub f10: ::std::option::Option<f64>,

            pub f11: ::std::option::Option<i32>,

            pub f12: ::std::option::Option<i64>,

            pub f13: ::std::option::Option<::pilota::FastStr>,

            pub f14: ::std::option::Option<bool>,

            pub f15: ::std::option::Option<f64>,

            pub f16: ::std::option::Option<i32>,

            pub f17: ::std::option::Option<i64>,

            pub f18: ::std::option::Option<::pilota::FastStr>,

            pub f19: ::std::option::Option<bool>,

            pub f20: ::std::option::Option<f64>,

            pub f21: ::std::option::Option<i32>,

            pub f22: ::std::option::Option<i64>,

            pub f23: ::std::option::Option<::pilota::FastStr>,

            pub f24: ::std::option::Option<bool>,

            pub f25: ::std::option::Option<f64>,

            pub f26: ::std::option::Option<i32>,

            pub f27: ::std::option::Option<i64>,

            pub f28: ::std::option::Option<::pilota::FastStr>,

            pub f29: ::std::option::Option<bool>,

            pub f30: ::std::option::Option<f64>,

            pub f31: ::std::option::Option<i32>,

            pub f32: ::std::option::Option<i64>,

            pub f33: ::std::option::Option<::pilota::FastStr>,

            pub f34: ::std::option::Option<bool>,

            pub f35: ::std::option::Option<f64>,

            pub f36: ::std::option::Option<i32>,

            pub f37: ::std::option::Option<i64>,

            pub f38: ::std::option::Option<::pilota::FastStr>,

            pub f39: ::std::option::Option<bool>,

            pub f40: ::std::option::Option<f64>,

            pub f41: ::std::option::Option<i32>,

            pub f42: ::std::option::Option<i64>,

            pub f43: ::std::option::Option<::pilota::FastStr>,

            pub f44: ::std::option::Option<bool>,

            pub f45: ::std::option::Option<f64>,

            pub f46: ::std::option::Option<i32>,

            pub f47: ::std::option::Option<i64>,

            pub f48: ::std::option::Option<::pilota::FastStr>,

            pub f49: ::std::option::Option<bool>,

            pub f50: ::std::option::Option<f64>,

            pub f51: ::std::option::Option<i32>,

            pub f52: ::std::option::Option<i64>,

            pub f53: ::std::option::Option<::pilota::FastStr>,

            pub f54: ::std::option::Option<bool>,

            pub f55: ::std::option::Option<f64>,

            pub f56: ::std::option::Option<i32>,

            pub f57: ::std::option::Option<i64>,

            pub f58: ::std::option::Option<::pilota::FastStr>,

            pub f59: ::std::option::Option<bool>,

            pub f60: ::std::option::Option<f64>,

            pub f61: ::std::option::Option<i32>,

            pub f62: ::std::option::Option<i64>,

            pub f63: ::std::option::Option<::pilota::FastStr>,

            pub f64: ::std::option::Option<bool>,

            pub f65: ::std::option::Option<f64>,

            pub f66: ::std::option::Option<i32>,

            pub f67: ::std::option::Option<i64>,

            pub f68: ::std::option::Option<::pilota::FastStr>,

            pub f69: ::std::option::Option<bool>,

            pub f70: ::std::option::Option<f64>,

            pub f71: ::std::option::Option<i32>,

            pub f72: ::std::option::Option<i64>,

            pub f73: ::std::option::Option<::pilota::FastStr>,

            pub f74: ::std::option::Option<bool>,

            pub f75: ::std::option::Option<f64>,

            pub f76: ::std::option::Option<i32>,

            pub f77: ::std::option::Option<i64>,

            pub f78: ::std::option::Option<::pilota::FastStr>,

            pub f79: ::std::option::Option<bool>,

            pub f80: ::std::option::Option<f64>,

            pub f81: ::std::option::Option<i32>,

            pub f82: ::std::option::Option<i64>,

            pub f83: ::std::option::Option<::pilota::FastStr>,

            pub f84: ::std::option::Option<bool>,

            pub f85: ::std::option::Option<f64>,

            pub f86: ::std::option::Option<i32>,

            pub f87: ::std::option::Option<i64>,

            pub f88: ::std::option::Option<::pilota::FastStr>,

            pub f89: ::std::option::Option<bool>,

            pub f90: ::std::option::Option<f64>,

            pub f91: ::std::option::Option<i32>,

            pub f92: ::std::option::Option<i64>,

            pub f93: ::std::option::Option<::pilota::FastStr>,

            pub f94: ::std::option::Option<bool>,

            pub f95: ::std::option::Option<f64>,

            pub f96: ::std::option::Option<i32>,

            pub f97: ::std::option::Option<i64>,

            pub f98: ::std::option::Option<::pilota::FastStr>,

            pub f99: ::std::option::Option<bool>,

            pub f100: ::std::option::Option<f64>,

            pub f101: ::std::option::Option<i32>,

            pub f102: ::std::option::Option<i64>,

            pub f103: ::std::option::Option<::pilota::FastStr>,

            pub f104: ::std::option::Option<bool>,

            pub f105: ::std::option::Option<f64>,

            pub f106: ::std::option::Option<i32>,

            pub f107: ::std::option::Option<i64>,

            pub f108: ::std::option::Option<::pilota::FastStr>,

            pub f109: ::std::option::Option<bool>,

            pub f110: ::std::option::Option<f64>,

            pub f111: ::std::option::Option<i32>,

            pub f112: ::std::option::Option<i64>,

            pub f113: ::std::option::Option<::pilota::FastStr>,

            pub f114: ::std::option::Option<bool>,

            pub f115: ::std::option::Option<f64>,

            pub f116: ::std::option::Option<i32>,

            pub f117: ::std::option::Option<i64>,

            pub f118: ::std::option::Option<::pilota::FastStr>,

            pub f119: ::std::option::Option<bool>,

            pub f120: ::std::option::Option<f64>,

            pub f121: ::std::option::Option<i32>,

            pub f122: ::std::option::Option<i64>,

            pub f123: ::std::option::Option<::pilota::FastStr>,

            pub f124: ::std::option::Option<bool>,

            pub f125: ::std::option::Option<f64>,

            pub f126: ::std::option::Option<i32>,

            pub f127: ::std::option::Option<i64>,

            pub f128: ::std::option::Option<::pilota::FastStr>,

            pub f129: ::std::option::Option<bool>,

            pub f130: ::std::option::Option<f64>,

            pub f131: ::std::option::Option<i32>,

            pub f132: ::std::option::Option<i64>,

            pub f133: ::std::option::Option<::pilota::FastStr>,

            pub f134: ::std::option::Option<bool>,

            pub f135: ::std::option::Option<f64>,

            pub f136: ::std::option::Option<i32>,

            pub f137: ::std::option::Option<i64>,

            pub f138: ::std::option::Option<::pilota::FastStr>,

            pub f139: ::std::option::Option<bool>,

            pub f140: ::std::option::Option<f64>,

            pub f141: ::std::option::Option<i32>,

            pub f142: ::std::option::Option<i64>,

            pub f143: ::std::option::Option<::pilota::FastStr>,

            pub f144: ::std::option::Option<bool>,

            pub f145: ::std::option::Option<f64>,

            pub f146: ::std::option::Option<i32>,

            pub f147: ::std::option::Option<i64>,

            pub f148: ::std::option::Option<::pilota::FastStr>,

            pub f149: ::std::option::Option<bool>,

            pub f150: ::std::option::Option<f64>,

            pub f151: ::std::option::Option<i32>,

            pub f152: ::std::option::Option<i64>,

            pub f153: ::std::option::Option<::pilota::FastStr>,

            pub f154: ::std::option::Option<bool>,

            pub f155: ::std::option::Option<f64>,

            pub f156: ::std::option::Option<i32>,

            pub f157: ::std::option::Option<i64>,

            pub f158: ::std::option::Option<::pilota::FastStr>,

            pub f159: ::std::option::Option<bool>,

            pub f160: ::std::option::Option<f64>,

            pub f161: ::std::option::Option<i32>,

            pub f162: ::std::option::Option<i64>,

            pub f163: ::std::option::Option<::pilota::FastStr>,

            pub f164: ::std::option::Option<bool>,

            pub f165: ::std::option::Option<f64>,

            pub f166: ::std::option::Option<i32>,

            pub f167: ::std::option::Option<i64>,

            pub f168: ::std::option::Option<::pilota::FastStr>,

            pub f169: ::std::option::Option<bool>,

            pub f170: ::std::option::Option<f64>,

            pub f171: ::std::option::Option<i32>,

            pub f172: ::std::option::Option<i64>,

            pub f173: ::std::option::Option<::pilota::FastStr>,

            pub f174: ::std::option::Option<bool>,

            pub f175: ::std::option::Option<f64>,

            pub f176: ::std::option::Option<i32>,

            pub f177: ::std::option::Option<i64>,

            pub f178: ::std::option::Option<::pilota::FastStr>,

            pub f179: ::std::option::Option<bool>,

            pub f180: ::std::option::Option<f64>,

            pub f181: ::std::option::Option<i32>,

            pub f182: ::std::option::Option<i64>,

            pub f183: ::std::option::Option<::pilota::FastStr>,

            pub f184: ::std::option::Option<bool>,

            pub f185: ::std::option::Option<f64>,

            pub f186: ::std::option::Option<i32>,

            pub f187: ::std::option::Option<i64>,

            pub f188: ::std::option::Option<::pilota::FastStr>,

            pub f189: ::std::option::Option<bool>,

            pub f190: ::std::option::Option<f64>,

            pub f191: ::std::option::Option<i32>,

            pub f192: ::std::option::Option<i64>,

            pub f193: ::std::option::Option<::pilota::FastStr>,

            pub f194: ::std::option::Option<bool>,

            pub f195: ::std::option::Option<f64>,

            pub f196: ::std::option::Option<i32>,

            pub f197: ::std::option::Option<i64>,

            pub f198: ::std::option::Option<::pilota::FastStr>,

            pub f199: ::std::option::Option<bool>,

            pub f200: ::std::option::Option<f64>,
        }
        impl ::pilota::thrift::Message for Wide {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Wide" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.f1.as_ref() {
                    __protocol.write_i32_field(1, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f2.as_ref() {
                    __protocol.write_i64_field(2, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f3.as_ref() {
                    __protocol.write_faststr_field(3, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f4.as_ref() {
                    __protocol.write_bool_field(4, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f5.as_ref() {
                    __protocol.write_double_field(5, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f6.as_ref() {
                    __protocol.write_i32_field(6, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f7.as_ref() {
                    __protocol.write_i64_field(7, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f8.as_ref() {
                    __protocol.write_faststr_field(8, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f9.as_ref() {
                    __protocol.write_bool_field(9, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f10.as_ref() {
                    __protocol.write_double_field(10, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f11.as_ref() {
                    __protocol.write_i32_field(11, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f12.as_ref() {
                    __protocol.write_i64_field(12, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f13.as_ref() {
                    __protocol.write_faststr_field(13, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f14.as_ref() {
                    __protocol.write_bool_field(14, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f15.as_ref() {
                    __protocol.write_double_field(15, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f16.as_ref() {
                    __protocol.write_i32_field(16, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f17.as_ref() {
                    __protocol.write_i64_field(17, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f18.as_ref() {
                    __protocol.write_faststr_field(18, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f19.as_ref() {
                    __protocol.write_bool_field(19, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f20.as_ref() {
                    __protocol.write_double_field(20, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f21.as_ref() {
                    __protocol.write_i32_field(21, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f22.as_ref() {
                    __protocol.write_i64_field(22, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f23.as_ref() {
                    __protocol.write_faststr_field(23, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f24.as_ref() {
                    __protocol.write_bool_field(24, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f25.as_ref() {
                    __protocol.write_double_field(25, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f26.as_ref() {
                    __protocol.write_i32_field(26, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f27.as_ref() {
                    __protocol.write_i64_field(27, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f28.as_ref() {
                    __protocol.write_faststr_field(28, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f29.as_ref() {
                    __protocol.write_bool_field(29, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f30.as_ref() {
                    __protocol.write_double_field(30, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f31.as_ref() {
                    __protocol.write_i32_field(31, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f32.as_ref() {
                    __protocol.write_i64_field(32, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f33.as_ref() {
                    __protocol.write_faststr_field(33, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f34.as_ref() {
                    __protocol.write_bool_field(34, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f35.as_ref() {
                    __protocol.write_double_field(35, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f36.as_ref() {
                    __protocol.write_i32_field(36, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f37.as_ref() {
                    __protocol.write_i64_field(37, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f38.as_ref() {
                    __protocol.write_faststr_field(38, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f39.as_ref() {
                    __protocol.write_bool_field(39, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f40.as_ref() {
                    __protocol.write_double_field(40, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f41.as_ref() {
                    __protocol.write_i32_field(41, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f42.as_ref() {
                    __protocol.write_i64_field(42, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f43.as_ref() {
                    __protocol.write_faststr_field(43, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f44.as_ref() {
                    __protocol.write_bool_field(44, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f45.as_ref() {
                    __protocol.write_double_field(45, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f46.as_ref() {
                    __protocol.write_i32_field(46, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f47.as_ref() {
                    __protocol.write_i64_field(47, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f48.as_ref() {
                    __protocol.write_faststr_field(48, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f49.as_ref() {
                    __protocol.write_bool_field(49, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f50.as_ref() {
                    __protocol.write_double_field(50, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f51.as_ref() {
                    __protocol.write_i32_field(51, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f52.as_ref() {
                    __protocol.write_i64_field(52, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f53.as_ref() {
                    __protocol.write_faststr_field(53, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f54.as_ref() {
                    __protocol.write_bool_field(54, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f55.as_ref() {
                    __protocol.write_double_field(55, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f56.as_ref() {
                    __protocol.write_i32_field(56, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f57.as_ref() {
                    __protocol.write_i64_field(57, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f58.as_ref() {
                    __protocol.write_faststr_field(58, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f59.as_ref() {
                    __protocol.write_bool_field(59, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f60.as_ref() {
                    __protocol.write_double_field(60, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f61.as_ref() {
                    __protocol.write_i32_field(61, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f62.as_ref() {
                    __protocol.write_i64_field(62, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f63.as_ref() {
                    __protocol.write_faststr_field(63, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f64.as_ref() {
                    __protocol.write_bool_field(64, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f65.as_ref() {
                    __protocol.write_double_field(65, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f66.as_ref() {
                    __protocol.write_i32_field(66, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f67.as_ref() {
                    __protocol.write_i64_field(67, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f68.as_ref() {
                    __protocol.write_faststr_field(68, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f69.as_ref() {
                    __protocol.write_bool_field(69, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f70.as_ref() {
                    __protocol.write_double_field(70, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f71.as_ref() {
                    __protocol.write_i32_field(71, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f72.as_ref() {
                    __protocol.write_i64_field(72, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f73.as_ref() {
                    __protocol.write_faststr_field(73, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f74.as_ref() {
                    __protocol.write_bool_field(74, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f75.as_ref() {
                    __protocol.write_double_field(75, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f76.as_ref() {
                    __protocol.write_i32_field(76, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f77.as_ref() {
                    __protocol.write_i64_field(77, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f78.as_ref() {
                    __protocol.write_faststr_field(78, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f79.as_ref() {
                    __protocol.write_bool_field(79, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f80.as_ref() {
                    __protocol.write_double_field(80, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f81.as_ref() {
                    __protocol.write_i32_field(81, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f82.as_ref() {
                    __protocol.write_i64_field(82, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f83.as_ref() {
                    __protocol.write_faststr_field(83, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f84.as_ref() {
                    __protocol.write_bool_field(84, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f85.as_ref() {
                    __protocol.write_double_field(85, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f86.as_ref() {
                    __protocol.write_i32_field(86, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f87.as_ref() {
                    __protocol.write_i64_field(87, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f88.as_ref() {
                    __protocol.write_faststr_field(88, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f89.as_ref() {
                    __protocol.write_bool_field(89, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f90.as_ref() {
                    __protocol.write_double_field(90, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f91.as_ref() {
                    __protocol.write_i32_field(91, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f92.as_ref() {
                    __protocol.write_i64_field(92, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f93.as_ref() {
                    __protocol.write_faststr_field(93, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f94.as_ref() {
                    __protocol.write_bool_field(94, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f95.as_ref() {
                    __protocol.write_double_field(95, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f96.as_ref() {
                    __protocol.write_i32_field(96, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f97.as_ref() {
                    __protocol.write_i64_field(97, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f98.as_ref() {
                    __protocol.write_faststr_field(98, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f99.as_ref() {
                    __protocol.write_bool_field(99, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f100.as_ref() {
                    __protocol.write_double_field(100, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f101.as_ref() {
                    __protocol.write_i32_field(101, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f102.as_ref() {
                    __protocol.write_i64_field(102, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f103.as_ref() {
                    __protocol.write_faststr_field(103, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f104.as_ref() {
                    __protocol.write_bool_field(104, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f105.as_ref() {
                    __protocol.write_double_field(105, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f106.as_ref() {
                    __protocol.write_i32_field(106, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f107.as_ref() {
                    __protocol.write_i64_field(107, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f108.as_ref() {
                    __protocol.write_faststr_field(108, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f109.as_ref() {
                    __protocol.write_bool_field(109, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f110.as_ref() {
                    __protocol.write_double_field(110, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f111.as_ref() {
                    __protocol.write_i32_field(111, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f112.as_ref() {
                    __protocol.write_i64_field(112, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f113.as_ref() {
                    __protocol.write_faststr_field(113, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f114.as_ref() {
                    __protocol.write_bool_field(114, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f115.as_ref() {
                    __protocol.write_double_field(115, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f116.as_ref() {
                    __protocol.write_i32_field(116, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f117.as_ref() {
                    __protocol.write_i64_field(117, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f118.as_ref() {
                    __protocol.write_faststr_field(118, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f119.as_ref() {
                    __protocol.write_bool_field(119, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f120.as_ref() {
                    __protocol.write_double_field(120, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f121.as_ref() {
                    __protocol.write_i32_field(121, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f122.as_ref() {
                    __protocol.write_i64_field(122, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f123.as_ref() {
                    __protocol.write_faststr_field(123, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f124.as_ref() {
                    __protocol.write_bool_field(124, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f125.as_ref() {
                    __protocol.write_double_field(125, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f126.as_ref() {
                    __protocol.write_i32_field(126, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f127.as_ref() {
                    __protocol.write_i64_field(127, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f128.as_ref() {
                    __protocol.write_faststr_field(128, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f129.as_ref() {
                    __protocol.write_bool_field(129, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f130.as_ref() {
                    __protocol.write_double_field(130, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f131.as_ref() {
                    __protocol.write_i32_field(131, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f132.as_ref() {
                    __protocol.write_i64_field(132, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f133.as_ref() {
                    __protocol.write_faststr_field(133, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f134.as_ref() {
                    __protocol.write_bool_field(134, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f135.as_ref() {
                    __protocol.write_double_field(135, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f136.as_ref() {
                    __protocol.write_i32_field(136, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f137.as_ref() {
                    __protocol.write_i64_field(137, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f138.as_ref() {
                    __protocol.write_faststr_field(138, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f139.as_ref() {
                    __protocol.write_bool_field(139, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f140.as_ref() {
                    __protocol.write_double_field(140, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f141.as_ref() {
                    __protocol.write_i32_field(141, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f142.as_ref() {
                    __protocol.write_i64_field(142, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f143.as_ref() {
                    __protocol.write_faststr_field(143, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f144.as_ref() {
                    __protocol.write_bool_field(144, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f145.as_ref() {
                    __protocol.write_double_field(145, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f146.as_ref() {
                    __protocol.write_i32_field(146, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f147.as_ref() {
                    __protocol.write_i64_field(147, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f148.as_ref() {
                    __protocol.write_faststr_field(148, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f149.as_ref() {
                    __protocol.write_bool_field(149, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f150.as_ref() {
                    __protocol.write_double_field(150, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f151.as_ref() {
                    __protocol.write_i32_field(151, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f152.as_ref() {
                    __protocol.write_i64_field(152, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f153.as_ref() {
                    __protocol.write_faststr_field(153, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f154.as_ref() {
                    __protocol.write_bool_field(154, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f155.as_ref() {
                    __protocol.write_double_field(155, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f156.as_ref() {
                    __protocol.write_i32_field(156, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f157.as_ref() {
                    __protocol.write_i64_field(157, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f158.as_ref() {
                    __protocol.write_faststr_field(158, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f159.as_ref() {
                    __protocol.write_bool_field(159, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f160.as_ref() {
                    __protocol.write_double_field(160, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f161.as_ref() {
                    __protocol.write_i32_field(161, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f162.as_ref() {
                    __protocol.write_i64_field(162, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f163.as_ref() {
                    __protocol.write_faststr_field(163, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f164.as_ref() {
                    __protocol.write_bool_field(164, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f165.as_ref() {
                    __protocol.write_double_field(165, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f166.as_ref() {
                    __protocol.write_i32_field(166, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f167.as_ref() {
                    __protocol.write_i64_field(167, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f168.as_ref() {
                    __protocol.write_faststr_field(168, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f169.as_ref() {
                    __protocol.write_bool_field(169, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f170.as_ref() {
                    __protocol.write_double_field(170, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f171.as_ref() {
                    __protocol.write_i32_field(171, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f172.as_ref() {
                    __protocol.write_i64_field(172, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f173.as_ref() {
                    __protocol.write_faststr_field(173, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f174.as_ref() {
                    __protocol.write_bool_field(174, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f175.as_ref() {
                    __protocol.write_double_field(175, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f176.as_ref() {
                    __protocol.write_i32_field(176, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f177.as_ref() {
                    __protocol.write_i64_field(177, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f178.as_ref() {
                    __protocol.write_faststr_field(178, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f179.as_ref() {
                    __protocol.write_bool_field(179, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f180.as_ref() {
                    __protocol.write_double_field(180, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f181.as_ref() {
                    __protocol.write_i32_field(181, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f182.as_ref() {
                    __protocol.write_i64_field(182, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f183.as_ref() {
                    __protocol.write_faststr_field(183, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f184.as_ref() {
                    __protocol.write_bool_field(184, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f185.as_ref() {
                    __protocol.write_double_field(185, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f186.as_ref() {
                    __protocol.write_i32_field(186, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f187.as_ref() {
                    __protocol.write_i64_field(187, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f188.as_ref() {
                    __protocol.write_faststr_field(188, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f189.as_ref() {
                    __protocol.write_bool_field(189, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f190.as_ref() {
                    __protocol.write_double_field(190, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f191.as_ref() {
                    __protocol.write_i32_field(191, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f192.as_ref() {
                    __protocol.write_i64_field(192, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f193.as_ref() {
                    __protocol.write_faststr_field(193, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f194.as_ref() {
                    __protocol.write_bool_field(194, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f195.as_ref() {
                    __protocol.write_double_field(195, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f196.as_ref() {
                    __protocol.write_i32_field(196, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f197.as_ref() {
                    __protocol.write_i64_field(197, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f198.as_ref() {
                    __protocol.write_faststr_field(198, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.f199.as_ref() {
                    __protocol.write_bool_field(199, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.f200.as_ref() {
                    __protocol.write_double_field(200, *value)?;
                }
                __protocol.write_field_stop()?;
                __protocol.write_struct_end()?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};

                let mut var_1 = ::std::option::Option::None;
                let mut var_2 = ::std::option::Option::None;
                let mut var_3 = ::std::option::Option::None;
                let mut var_4 = ::std::option::Option::None;
                let mut var_5 = ::std::option::Option::None;
                let mut var_6 = ::std::option::Option::None;
                let mut var_7 = ::std::option::Option::None;
                let mut var_8 = ::std::option::Option::None;
                let mut var_9 = ::std::option::Option::None;
                let mut var_10 = ::std::option::Option::None;
                let mut var_11 = ::std::option::Option::None;
                let mut var_12 = ::std::option::Option::None;
                let mut var_13 = ::std::option::Option::None;
                let mut var_14 = ::std::option::Option::None;
                let mut var_15 = ::std::option::Option::None;
                let mut var_16 = ::std::option::Option::None;
                let mut var_17 = ::std::option::Option::None;
                let mut var_18 = ::std::option::Option::None;
                let mut var_19 = ::std::option::Option::None;
                let mut var_20 = ::std::option::Option::None;
                let mut var_21 = ::std::option::Option::None;
                let mut var_22 = ::std::option::Option::None;
                let mut var_23 = ::std::option::Option::None;
                let mut var_24 = ::std::option::Option::None;
                let mut var_25 = ::std::option::Option::None;
                let mut var_26 = ::std::option::Option::None;
                let mut var_27 = ::std::option::Option::None;
                let mut var_28 = ::std::option::Option::None;
                let mut var_29 = ::std::option::Option::None;
                let mut var_30 = ::std::option::Option::None;
                let mut var_31 = ::std::option::Option::None;
                let mut var_32 = ::std::option::Option::None;
                let mut var_33 = ::std::option::Option::None;
                let mut var_34 = ::std::option::Option::None;
                let mut var_35 = ::std::option::Option::None;
                let mut var_36 = ::std::option::Option::None;
                let mut var_37 = ::std::option::Option::None;
                let mut var_38 = ::std::option::Option::None;
                let mut var_39 = ::std::option::Option::None;
                let mut var_40 = ::std::option::Option::None;
                let mut var_41 = ::std::option::Option::None;
                let mut var_42 = ::std::option::Option::None;
                let mut var_43 = ::std::option::Option::None;
                let mut var_44 = ::std::option::Option::None;
                let mut var_45 = ::std::option::Option::None;
                let mut var_46 = ::std::option::Option::None;
                let mut var_47 = ::std::option::Option::None;
                let mut var_48 = ::std::option::Option::None;
                let mut var_49 = ::std::option::Option::None;
                let mut var_50 = ::std::option::Option::None;
                let mut var_51 = ::std::option::Option::None;
                let mut var_52 = ::std::option::Option::None;
                let mut var_53 = ::std::option::Option::None;
                let mut var_54 = ::std::option::Option::None;
                let mut var_55 = ::std::option::Option::None;
                let mut var_56 = ::std::option::Option::None;
                let mut var_57 = ::std::option::Option::None;
                let mut var_58 = ::std::option::Option::None;
                let mut var_59 = ::std::option::Option::None;
                let mut var_60 = ::std::option::Option::None;
                let mut var_61 = ::std::option::Option::None;
                let mut var_62 = ::std::option::Option::None;
                let mut var_63 = ::std::option::Option::None;
                let mut var_64 = ::std::option::Option::None;
                let mut var_65 = ::std::option::Option::None;
                let mut var_66 = ::std::option::Option::None;
                let mut var_67 = ::std::option::Option::None;
                let mut var_68 = ::std::option::Option::None;
                let mut var_69 = ::std::option::Option::None;
                let mut var_70 = ::std::option::Option::None;
                let mut var_71 = ::std::option::Option::None;
                let mut var_72 = ::std::option::Option::None;
                let mut var_73 = ::std::option::Option::None;
                let mut var_74 = ::std::option::Option::None;
                let mut var_75 = ::std::option::Option::None;
                let mut var_76 = ::std::option::Option::None;
                let mut var_77 = ::std::option::Option::None;
                let mut var_78 = ::std::option::Option::None;
                let mut var_79 = ::std::option::Option::None;
                let mut var_80 = ::std::option::Option::None;
                let mut var_81 = ::std::option::Option::None;
                let mut var_82 = ::std::option::Option::None;
                let mut var_83 = ::std::option::Option::None;
                let mut var_84 = ::std::option::Option::None;
                let mut var_85 = ::std::option::Option::None;
                let mut var_86 = ::std::option::Option::None;
                let mut var_87 = ::std::option::Option::None;
                let mut var_88 = ::std::option::Option::None;
                let mut var_89 = ::std::option::Option::None;
                let mut var_90 = ::std::option::Option::None;
                let mut var_91 = ::std::option::Option::None;
                let mut var_92 = ::std::option::Option::None;
                let mut var_93 = ::std::option::Option::None;
                let mut var_94 = ::std::option::Option::None;
                let mut var_95 = ::std::option::Option::None;
                let mut var_96 = ::std::option::Option::None;
                let mut var_97 = ::std::option::Option::None;
                let mut var_98 = ::std::option::Option::None;
                let mut var_99 = ::std::option::Option::None;
                let mut var_100 = ::std::option::Option::None;
                let mut var_101 = ::std::option::Option::None;
                let mut var_102 = ::std::option::Option::None;
                let mut var_103 = ::std::option::Option::None;
                let mut var_104 = ::std::option::Option::None;
                let mut var_105 = ::std::option::Option::None;
                let mut var_106 = ::std::option::Option::None;
                let mut var_107 = ::std::option::Option::None;
                let mut var_108 = ::std::option::Option::None;
                let mut var_109 = ::std::option::Option::None;
                let mut var_110 = ::std::option::Option::None;
                let mut var_111 = ::std::option::Option::None;
                let mut var_112 = ::std::option::Option::None;
                let mut var_113 = ::std::option::Option::None;
                let mut var_114 = ::std::option::Option::None;
                let mut var_115 = ::std::option::Option::None;
                let mut var_116 = ::std::option::Option::None;
                let mut var_117 = ::std::option::Option::None;
                let mut var_118 = ::std::option::Option::None;
                let mut var_119 = ::std::option::Option::None;
                let mut var_120 = ::std::option::Option::None;
                let mut var_121 = ::std::option::Option::None;
                let mut var_122 = ::std::option::Option::None;
                let mut var_123 = ::std::option::Option::None;
                let mut var_124 = ::std::option::Option::None;
                let mut var_125 = ::std::option::Option::None;
                let mut var_126 = ::std::option::Option::None;
                let mut var_127 = ::std::option::Option::None;
                let mut var_128 = ::std::option::Option::None;
                let mut var_129 = ::std::option::Option::None;
                let mut var_130 = ::std::option::Option::None;
                let mut var_131 = ::std::option::Option::None;
                let mut var_132 = ::std::option::Option::None;
                let mut var_133 = ::std::option::Option::None;
                let mut var_134 = ::std::option::Option::None;
                let mut var_135 = ::std::option::Option::None;
                let mut var_136 = ::std::option::Option::None;
                let mut var_137 = ::std::option::Option::None;
                let mut var_138 = ::std::option::Option::None;
                let mut var_139 = ::std::option::Option::None;
                let mut var_140 = ::std::option::Option::None;
                let mut var_141 = ::std::option::Option::None;
                let mut var_142 = ::std::option::Option::None;
                let mut var_143 = ::std::option::Option::None;
                let mut var_144 = ::std::option::Option::None;
                let mut var_145 = ::std::option::Option::None;
                let mut var_146 = ::std::option::Option::None;
                let mut var_147 = ::std::option::Option::None;
                let mut var_148 = ::std::option::Option::None;
                let mut var_149 = ::std::option::Option::None;
                let mut var_150 = ::std::option::Option::None;
                let mut var_151 = ::std::option::Option::None;
                let mut var_152 = ::std::option::Option::None;
                let mut var_153 = ::std::option::Option::None;
                let mut var_154 = ::std::option::Option::None;
                let mut var_155 = ::std::option::Option::None;
                let mut var_156 = ::std::option::Option::None;
                let mut var_157 = ::std::option::Option::None;
                let mut var_158 = ::std::option::Option::None;
                let mut var_159 = ::std::option::Option::None;
                let mut var_160 = ::std::option::Option::None;
                let mut var_161 = ::std::option::Option::None;
                let mut var_162 = ::std::option::Option::None;
                let mut var_163 = ::std::option::Option::None;
                let mut var_164 = ::std::option::Option::None;
                let mut var_165 = ::std::option::Option::None;
                let mut var_166 = ::std::option::Option::None;
                let mut var_167 = ::std::option::Option::None;
                let mut var_168 = ::std::option::Option::None;
                let mut var_169 = ::std::option::Option::None;
                let mut var_170 = ::std::option::Option::None;
                let mut var_171 = ::std::option::Option::None;
                let mut var_172 = ::std::option::Option::None;
                let mut var_173 = ::std::option::Option::None;
                let mut var_174 = ::std::option::Option::None;
                let mut var_175 = ::std::option::Option::None;
                let mut var_176 = ::std::option::Option::None;
                let mut var_177 = ::std::option::Option::None;
                let mut var_178 = ::std::option::Option::None;
                let mut var_179 = ::std::option::Option::None;
                let mut var_180 = ::std::option::Option::None;
                let mut var_181 = ::std::option::Option::None;
                let mut var_182 = ::std::option::Option::None;
                let mut var_183 = ::std::option::Option::None;
                let mut var_184 = ::std::option::Option::None;
                let mut var_185 = ::std::option::Option::None;
                let mut var_186 = ::std::option::Option::None;
                let mut var_187 = ::std::option::Option::None;
                let mut var_188 = ::std::option::Option::None;
                let mut var_189 = ::std::option::Option::None;
                let mut var_190 = ::std::option::Option::None;
                let mut var_191 = ::std::option::Option::None;
                let mut var_192 = ::std::option::Option::None;
                let mut var_193 = ::std::option::Option::None;
                let mut var_194 = ::std::option::Option::None;
                let mut var_195 = ::std::option::Option::None;
                let mut var_196 = ::std::option::Option::None;
                let mut var_197 = ::std::option::Option::None;
                let mut var_198 = ::std::option::Option::None;
                let mut var_199 = ::std::option::Option::None;
                let mut var_200 = ::std::option::Option::None;

                let mut __pilota_decoding_field_id = ::std::option::Option::None;

                __protocol.read_struct_begin()?;
                if let ::std::result::Result::Err(mut err) = (|| {
                    loop {
                        let field_ident = __protocol.read_field_begin()?;
                        if field_ident.field_type == ::pilota::thrift::TType::Stop {
                            break;
                        } else {
                        }
                        __pilota_decoding_field_id = field_ident.id;
                        match field_ident.id {
                            ::std::option::Option::Some(1)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_4 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(6)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_6 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(7)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_7 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(8)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_8 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(9)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_9 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(10)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_10 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(11)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_11 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(12)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_12 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(13)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_13 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(14)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_14 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(15)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_15 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(16)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_16 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(17)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_17 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(18)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_18 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(19)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_19 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(20)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_20 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(21)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_21 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(22)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_22 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(23)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_23 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(24)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_24 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(25)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_25 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(26)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_26 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(27)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_27 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(28)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_28 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(29)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_29 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(30)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_30 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(31)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_31 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(32)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_32 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(33)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_33 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(34)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_34 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(35)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_35 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(36)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_36 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(37)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_37 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(38)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_38 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(39)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_39 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(40)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_40 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(41)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_41 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(42)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_42 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(43)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_43 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(44)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_44 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(45)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_45 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(46)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_46 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(47)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_47 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(48)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_48 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(49)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_49 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(50)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_50 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(51)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_51 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(52)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_52 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(53)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_53 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(54)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_54 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(55)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_55 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(56)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_56 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(57)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_57 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(58)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_58 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(59)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_59 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(60)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_60 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(61)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_61 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(62)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_62 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(63)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_63 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(64)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_64 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(65)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_65 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(66)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_66 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(67)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_67 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(68)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_68 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(69)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_69 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(70)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_70 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(71)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_71 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(72)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_72 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(73)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_73 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(74)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_74 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(75)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_75 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(76)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_76 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(77)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_77 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(78)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_78 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(79)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_79 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(80)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_80 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(81)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_81 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(82)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_82 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(83)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_83 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(84)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_84 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(85)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_85 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(86)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_86 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(87)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_87 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(88)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_88 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(89)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_89 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(90)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_90 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(91)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_91 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(92)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_92 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(93)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_93 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(94)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_94 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(95)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_95 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(96)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_96 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(97)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_97 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(98)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_98 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(99)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_99 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(100)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_100 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(101)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_101 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(102)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_102 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(103)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_103 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(104)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_104 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(105)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_105 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(106)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_106 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(107)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_107 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(108)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_108 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(109)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_109 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(110)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_110 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(111)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_111 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(112)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_112 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(113)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_113 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(114)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_114 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(115)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_115 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(116)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_116 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(117)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_117 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(118)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_118 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(119)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_119 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(120)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_120 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(121)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_121 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(122)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_122 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(123)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_123 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(124)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_124 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(125)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_125 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(126)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_126 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(127)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_127 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(128)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_128 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(129)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_129 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(130)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_130 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(131)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_131 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(132)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_132 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(133)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_133 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(134)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_134 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(135)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_135 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(136)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_136 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(137)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_137 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(138)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_138 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(139)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_139 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(140)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_140 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(141)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_141 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(142)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_142 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(143)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_143 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(144)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_144 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(145)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_145 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(146)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_146 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(147)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_147 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(148)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_148 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(149)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_149 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(150)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_150 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(151)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_151 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(152)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_152 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(153)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_153 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(154)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_154 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(155)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_155 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(156)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_156 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(157)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_157 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(158)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_158 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(159)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_159 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(160)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_160 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(161)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_161 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(162)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_162 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(163)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_163 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(164)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_164 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(165)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_165 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(166)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_166 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(167)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_167 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(168)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_168 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(169)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_169 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(170)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_170 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(171)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_171 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(172)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_172 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(173)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_173 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(174)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_174 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(175)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_175 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(176)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_176 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(177)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_177 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(178)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_178 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(179)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_179 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(180)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_180 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(181)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_181 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(182)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_182 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(183)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_183 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(184)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_184 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(185)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_185 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(186)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_186 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(187)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_187 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(188)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_188 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(189)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_189 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(190)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_190 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(191)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_191 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(192)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_192 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(193)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_193 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(194)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_194 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(195)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_195 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            ::std::option::Option::Some(196)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_196 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(197)
                                if field_ident.field_type == ::pilota::thrift::TType::I64 =>
                            {
                                var_197 = ::std::option::Option::Some(__protocol.read_i64()?);
                            }
                            ::std::option::Option::Some(198)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_198 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(199)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_199 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(200)
                                if field_ident.field_type == ::pilota::thrift::TType::Double =>
                            {
                                var_200 = ::std::option::Option::Some(__protocol.read_double()?);
                            }
                            _ => {
                                __protocol.skip(field_ident.field_type)?;
                            }
                        }

                        __protocol.read_field_end()?;
                    }
                    ::std::result::Result::Ok::<_, ::pilota::thrift::ThriftException>(())
                })() {
                    if let ::std::option::Option::Some(field_id) = __pilota_decoding_field_id {
                        err.prepend_msg(&format!(
                            "decode struct `Wide` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    f1: var_1,
                    f2: var_2,
                    f3: var_3,
                    f4: var_4,
                    f5: var_5,
                    f6: var_6,
                    f7: var_7,
                    f8: var_8,
                    f9: var_9,
                    f10: var_10,
                    f11: var_11,
                    f12: var_12,
                    f13: var_13,
                    f14: var_14,
                    f15: var_15,
                    f16: var_16,
                    f17: var_17,
                    f18: var_18,
                    f19: var_19,
                    f20: var_20,
                    f21: var_21,
                    f22: var_22,
                    f23: var_23,
                    f24: var_24,
                    f25: var_25,
                    f26: var_26,
                    f27: var_27,
                    f28: var_28,
                    f29: var_29,
                    f30: var_30,
                    f31: var_31,
                    f32: var_32,
                    f33: var_33,
                    f34: var_34,
                    f35: var_35,
                    f36: var_36,
                    f37: var_37,
                    f38: var_38,
                    f39: var_39,
                    f40: var_40,
                    f41: var_41,
                    f42: var_42,
                    f43: var_43,
                    f44: var_44,
                    f45: var_45,
                    f46: var_46,
                    f47: var_47,
                    f48: var_48,
                    f49: var_49,
                    f50: var_50,
                    f51: var_51,
                    f52: var_52,
                    f53: var_53,
                    f54: var_54,
                    f55: var_55,
                    f56: var_56,
                    f57: var_57,
                    f58: var_58,
                    f59: var_59,
                    f60: var_60,
                    f61: var_61,
                    f62: var_62,
                    f63: var_63,
                    f64: var_64,
                    f65: var_65,
                    f66: var_66,
                    f67: var_67,
                    f68: var_68,
                    f69: var_69,
                    f70: var_70,
                    f71: var_71,
                    f72: var_72,
                    f73: var_73,
                    f74: var_74,
                    f75: var_75,
                    f76: var_76,
                    f77: var_77,
                    f78: var_78,
                    f79: var_79,
                    f80: var_80,
                    f81: var_81,
                    f82: var_82,
                    f83: var_83,
                    f84: var_84,
                    f85: var_85,
                    f86: var_86,
                    f87: var_87,
                    f88: var_88,
                    f89: var_89,
                    f90: var_90,
                    f91: var_91,
                    f92: var_92,
                    f93: var_93,
                    f94: var_94,
                    f95: var_95,
                    f96: var_96,
                    f97: var_97,
                    f98: var_98,
                    f99: var_99,
                    f100: var_100,
                    f101: var_101,
                    f102: var_102,
                    f103: var_103,
                    f104: var_104,
                    f105: var_105,
                    f106: var_106,
                    f107: var_107,
                    f108: var_108,
                    f109: var_109,
                    f110: var_110,
                    f111: var_111,
                    f112: var_112,
                    f113: var_113,
                    f114: var_114,
                    f115: var_115,
                    f116: var_116,
                    f117: var_117,
                    f118: var_118,
                    f119: var_119,
                    f120: var_120,
                    f121: var_121,
                    f122: var_122,
                    f123: var_123,
                    f124: var_124,
                    f125: var_125,
                    f126: var_126,
                    f127: var_127,
                    f128: var_128,
                    f129: var_129,
                    f130: var_130,
                    f131: var_131,
                    f132: var_132,
                    f133: var_133,
                    f134: var_134,
                    f135: var_135,
                    f136: var_136,
                    f137: var_137,
                    f138: var_138,
                    f139: var_139,
                    f140: var_140,
                    f141: var_141,
                    f142: var_142,
                    f143: var_143,
                    f144: var_144,
                    f145: var_145,
                    f146: var_146,
                    f147: var_147,
                    f148: var_148,
                    f149: var_149,
                    f150: var_150,
                    f151: var_151,
                    f152: var_152,
                    f153: var_153,
                    f154: var_154,
                    f155: var_155,
                    f156: var_156,
                    f157: var_157,
                    f158: var_158,
                    f159: var_159,
                    f160: var_160,
                    f161: var_161,
                    f162: var_162,
                    f163: var_163,
                    f164: var_164,
                    f165: var_165,
                    f166: var_166,
                    f167: var_167,
                    f168: var_168,
                    f169: var_169,
                    f170: var_170,
                    f171: var_171,
                    f172: var_172,
                    f173: var_173,
                    f174: var_174,
                    f175: var_175,
                    f176: var_176,
                    f177: var_177,
                    f178: var_178,
                    f179: var_179,
                    f180: var_180,
                    f181: var_181,
                    f182: var_182,
                    f183: var_183,
                    f184: var_184,
                    f185: var_185,
                    f186: var_186,
                    f187: var_187,
                    f188: var_188,
                    f189: var_189,
                    f190: var_190,
                    f191: var_191,
                    f192: var_192,
                    f193: var_193,
                    f194: var_194,
                    f195: var_195,
                    f196: var_196,
                    f197: var_197,
                    f198: var_198,
                    f199: var_199,
                    f200: var_200,
                };
                ::std::result::Result::Ok(data)
            }

            fn decode_async<'a, T: ::pilota::thrift::TAsyncInputProtocol>(
                __protocol: &'a mut T,
            ) -> ::std::pin::Pin<
                ::std::boxed::Box<
                    dyn ::std::future::Future<
                            Output = ::std::result::Result<Self, ::pilota::thrift::ThriftException>,
                        > + Send
                        + 'a,
                >,
            > {
                unimplemented!()
            }

            fn size<T: ::pilota::thrift::TLengthProtocol>(&self, __protocol: &mut T) -> usize {
                #[allow(unused_imports)]
                use ::pilota::thrift::TLengthProtocolExt;
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Wide" })
                    + self.f1.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(1), *value)
                    })
                    + self.f2.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(2), *value)
                    })
                    + self.f3.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(3), value)
                    })
                    + self.f4.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(4), *value)
                    })
                    + self.f5.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(5), *value)
                    })
                    + self.f6.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(6), *value)
                    })
                    + self.f7.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(7), *value)
                    })
                    + self.f8.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(8), value)
                    })
                    + self.f9.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(9), *value)
                    })
                    + self.f10.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(10), *value)
                    })
                    + self.f11.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(11), *value)
                    })
                    + self.f12.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(12), *value)
                    })
                    + self.f13.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(13), value)
                    })
                    + self.f14.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(14), *value)
                    })
                    + self.f15.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(15), *value)
                    })
                    + self.f16.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(16), *value)
                    })
                    + self.f17.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(17), *value)
                    })
                    + self.f18.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(18), value)
                    })
                    + self.f19.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(19), *value)
                    })
                    + self.f20.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(20), *value)
                    })
                    + self.f21.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(21), *value)
                    })
                    + self.f22.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(22), *value)
                    })
                    + self.f23.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(23), value)
                    })
                    + self.f24.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(24), *value)
                    })
                    + self.f25.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(25), *value)
                    })
                    + self.f26.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(26), *value)
                    })
                    + self.f27.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(27), *value)
                    })
                    + self.f28.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(28), value)
                    })
                    + self.f29.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(29), *value)
                    })
                    + self.f30.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(30), *value)
                    })
                    + self.f31.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(31), *value)
                    })
                    + self.f32.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(32), *value)
                    })
                    + self.f33.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(33), value)
                    })
                    + self.f34.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(34), *value)
                    })
                    + self.f35.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(35), *value)
                    })
                    + self.f36.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(36), *value)
                    })
                    + self.f37.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(37), *value)
                    })
                    + self.f38.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(38), value)
                    })
                    + self.f39.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(39), *value)
                    })
                    + self.f40.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(40), *value)
                    })
                    + self.f41.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(41), *value)
                    })
                    + self.f42.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(42), *value)
                    })
                    + self.f43.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(43), value)
                    })
                    + self.f44.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(44), *value)
                    })
                    + self.f45.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(45), *value)
                    })
                    + self.f46.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(46), *value)
                    })
                    + self.f47.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(47), *value)
                    })
                    + self.f48.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(48), value)
                    })
                    + self.f49.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(49), *value)
                    })
                    + self.f50.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(50), *value)
                    })
                    + self.f51.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(51), *value)
                    })
                    + self.f52.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(52), *value)
                    })
                    + self.f53.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(53), value)
                    })
                    + self.f54.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(54), *value)
                    })
                    + self.f55.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(55), *value)
                    })
                    + self.f56.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(56), *value)
                    })
                    + self.f57.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(57), *value)
                    })
                    + self.f58.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(58), value)
                    })
                    + self.f59.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(59), *value)
                    })
                    + self.f60.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(60), *value)
                    })
                    + self.f61.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(61), *value)
                    })
                    + self.f62.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(62), *value)
                    })
                    + self.f63.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(63), value)
                    })
                    + self.f64.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(64), *value)
                    })
                    + self.f65.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(65), *value)
                    })
                    + self.f66.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(66), *value)
                    })
                    + self.f67.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(67), *value)
                    })
                    + self.f68.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(68), value)
                    })
                    + self.f69.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(69), *value)
                    })
                    + self.f70.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(70), *value)
                    })
                    + self.f71.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(71), *value)
                    })
                    + self.f72.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(72), *value)
                    })
                    + self.f73.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(73), value)
                    })
                    + self.f74.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(74), *value)
                    })
                    + self.f75.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(75), *value)
                    })
                    + self.f76.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(76), *value)
                    })
                    + self.f77.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(77), *value)
                    })
                    + self.f78.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(78), value)
                    })
                    + self.f79.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(79), *value)
                    })
                    + self.f80.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(80), *value)
                    })
                    + self.f81.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(81), *value)
                    })
                    + self.f82.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(82), *value)
                    })
                    + self.f83.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(83), value)
                    })
                    + self.f84.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(84), *value)
                    })
                    + self.f85.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(85), *value)
                    })
                    + self.f86.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(86), *value)
                    })
                    + self.f87.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(87), *value)
                    })
                    + self.f88.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(88), value)
                    })
                    + self.f89.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(89), *value)
                    })
                    + self.f90.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(90), *value)
                    })
                    + self.f91.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(91), *value)
                    })
                    + self.f92.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(92), *value)
                    })
                    + self.f93.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(93), value)
                    })
                    + self.f94.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(94), *value)
                    })
                    + self.f95.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(95), *value)
                    })
                    + self.f96.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(96), *value)
                    })
                    + self.f97.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(97), *value)
                    })
                    + self.f98.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(98), value)
                    })
                    + self.f99.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(99), *value)
                    })
                    + self.f100.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(100), *value)
                    })
                    + self.f101.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(101), *value)
                    })
                    + self.f102.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(102), *value)
                    })
                    + self.f103.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(103), value)
                    })
                    + self.f104.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(104), *value)
                    })
                    + self.f105.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(105), *value)
                    })
                    + self.f106.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(106), *value)
                    })
                    + self.f107.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(107), *value)
                    })
                    + self.f108.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(108), value)
                    })
                    + self.f109.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(109), *value)
                    })
                    + self.f110.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(110), *value)
                    })
                    + self.f111.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(111), *value)
                    })
                    + self.f112.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(112), *value)
                    })
                    + self.f113.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(113), value)
                    })
                    + self.f114.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(114), *value)
                    })
                    + self.f115.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(115), *value)
                    })
                    + self.f116.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(116), *value)
                    })
                    + self.f117.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(117), *value)
                    })
                    + self.f118.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(118), value)
                    })
                    + self.f119.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(119), *value)
                    })
                    + self.f120.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(120), *value)
                    })
                    + self.f121.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(121), *value)
                    })
                    + self.f122.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(122), *value)
                    })
                    + self.f123.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(123), value)
                    })
                    + self.f124.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(124), *value)
                    })
                    + self.f125.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(125), *value)
                    })
                    + self.f126.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(126), *value)
                    })
                    + self.f127.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(127), *value)
                    })
                    + self.f128.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(128), value)
                    })
                    + self.f129.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(129), *value)
                    })
                    + self.f130.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(130), *value)
                    })
                    + self.f131.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(131), *value)
                    })
                    + self.f132.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(132), *value)
                    })
                    + self.f133.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(133), value)
                    })
                    + self.f134.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(134), *value)
                    })
                    + self.f135.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(135), *value)
                    })
                    + self.f136.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(136), *value)
                    })
                    + self.f137.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(137), *value)
                    })
                    + self.f138.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(138), value)
                    })
                    + self.f139.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(139), *value)
                    })
                    + self.f140.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(140), *value)
                    })
                    + self.f141.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(141), *value)
                    })
                    + self.f142.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(142), *value)
                    })
                    + self.f143.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(143), value)
                    })
                    + self.f144.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(144), *value)
                    })
                    + self.f145.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(145), *value)
                    })
                    + self.f146.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(146), *value)
                    })
                    + self.f147.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(147), *value)
                    })
                    + self.f148.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(148), value)
                    })
                    + self.f149.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(149), *value)
                    })
                    + self.f150.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(150), *value)
                    })
                    + self.f151.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(151), *value)
                    })
                    + self.f152.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(152), *value)
                    })
                    + self.f153.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(153), value)
                    })
                    + self.f154.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(154), *value)
                    })
                    + self.f155.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(155), *value)
                    })
                    + self.f156.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(156), *value)
                    })
                    + self.f157.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(157), *value)
                    })
                    + self.f158.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(158), value)
                    })
                    + self.f159.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(159), *value)
                    })
                    + self.f160.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(160), *value)
                    })
                    + self.f161.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(161), *value)
                    })
                    + self.f162.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(162), *value)
                    })
                    + self.f163.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(163), value)
                    })
                    + self.f164.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(164), *value)
                    })
                    + self.f165.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(165), *value)
                    })
                    + self.f166.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(166), *value)
                    })
                    + self.f167.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(167), *value)
                    })
                    + self.f168.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(168), value)
                    })
                    + self.f169.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(169), *value)
                    })
                    + self.f170.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(170), *value)
                    })
                    + self.f171.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(171), *value)
                    })
                    + self.f172.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(172), *value)
                    })
                    + self.f173.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(173), value)
                    })
                    + self.f174.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(174), *value)
                    })
                    + self.f175.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(175), *value)
                    })
                    + self.f176.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(176), *value)
                    })
                    + self.f177.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(177), *value)
                    })
                    + self.f178.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(178), value)
                    })
                    + self.f179.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(179), *value)
                    })
                    + self.f180.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(180), *value)
                    })
                    + self.f181.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(181), *value)
                    })
                    + self.f182.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(182), *value)
                    })
                    + self.f183.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(183), value)
                    })
                    + self.f184.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(184), *value)
                    })
                    + self.f185.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(185), *value)
                    })
                    + self.f186.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(186), *value)
                    })
                    + self.f187.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(187), *value)
                    })
                    + self.f188.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(188), value)
                    })
                    + self.f189.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(189), *value)
                    })
                    + self.f190.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(190), *value)
                    })
                    + self.f191.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(191), *value)
                    })
                    + self.f192.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(192), *value)
                    })
                    + self.f193.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(193), value)
                    })
                    + self.f194.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(194), *value)
                    })
                    + self.f195.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(195), *value)
                    })
                    + self.f196.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(196), *value)
                    })
                    + self.f197.as_ref().map_or(0, |value| {
                        __protocol.i64_field_len(::std::option::Option::Some(197), *value)
                    })
                    + self.f198.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(198), value)
                    })
                    + self.f199.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(199), *value)
                    })
                    + self.f200.as_ref().map_or(0, |value| {
                        __protocol.double_field_len(::std::option::Option::Some(200), *value)
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
    }
}
