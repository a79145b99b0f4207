pub mod pilota_hive_generated {
    #![allow(warnings, clippy::all)]

    pub mod hive {

        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq, Copy)]
        #[repr(transparent)]
        pub struct PrincipalType(i32);

        impl PrincipalType {
            pub const USER: Self = Self(1);
            pub const ROLE: Self = Self(2);
            pub const GROUP: Self = Self(3);

            pub fn inner(&self) -> i32 {
                self.0
            }

            pub fn to_string(&self) -> ::std::string::String {
                match self {
                    Self(1) => ::std::string::String::from("USER"),
                    Self(2) => ::std::string::String::from("ROLE"),
                    Self(3) => ::std::string::String::from("GROUP"),
                    Self(val) => val.to_string(),
                }
            }

            pub fn try_from_i32(value: i32) -> ::std::option::Option<Self> {
                match value {
                    1 => ::std::option::Option::Some(Self::USER),
                    2 => ::std::option::Option::Some(Self::ROLE),
                    3 => ::std::option::Option::Some(Self::GROUP),
                    _ => ::std::option::Option::None,
                }
            }
        }

        impl ::std::convert::From<i32> for PrincipalType {
            fn from(value: i32) -> Self {
                Self(value)
            }
        }

        impl ::std::convert::From<PrincipalType> for i32 {
            fn from(value: PrincipalType) -> i32 {
                value.0
            }
        }

        impl ::pilota::thrift::Message for PrincipalType {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                __protocol.write_i32(self.inner())?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};
                let value = __protocol.read_i32()?;
                ::std::result::Result::Ok(::std::convert::TryFrom::try_from(value).map_err(
                    |err| {
                        ::pilota::thrift::new_protocol_exception(
                            ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                            format!("invalid enum value for PrincipalType, value: {}", value),
                        )
                    },
                )?)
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
                __protocol.i32_len(self.inner())
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct PrincipalPrivilegeSet {
            pub user_privileges: ::std::option::Option<
                ::pilota::AHashMap<::pilota::FastStr, ::std::vec::Vec<PrivilegeGrantInfo>>,
            >,

            pub group_privileges: ::std::option::Option<
                ::pilota::AHashMap<::pilota::FastStr, ::std::vec::Vec<PrivilegeGrantInfo>>,
            >,

            pub role_privileges: ::std::option::Option<
                ::pilota::AHashMap<::pilota::FastStr, ::std::vec::Vec<PrivilegeGrantInfo>>,
            >,
        }
        impl ::pilota::thrift::Message for PrincipalPrivilegeSet {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier {
                    name: "PrincipalPrivilegeSet",
                };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.user_privileges.as_ref() {
                    __protocol.write_map_field(
                        1,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_list(
                                ::pilota::thrift::TType::Struct,
                                &val,
                                |__protocol, val| {
                                    __protocol.write_struct(val)?;
                                    ::std::result::Result::Ok(())
                                },
                            )?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.group_privileges.as_ref() {
                    __protocol.write_map_field(
                        2,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_list(
                                ::pilota::thrift::TType::Struct,
                                &val,
                                |__protocol, val| {
                                    __protocol.write_struct(val)?;
                                    ::std::result::Result::Ok(())
                                },
                            )?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.role_privileges.as_ref() {
                    __protocol.write_map_field(
                        3,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_list(
                                ::pilota::thrift::TType::Struct,
                                &val,
                                |__protocol, val| {
                                    __protocol.write_struct(val)?;
                                    ::std::result::Result::Ok(())
                                },
                            )?;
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
                                        val.insert(__protocol.read_faststr()?, unsafe {
                                            let list_ident = __protocol.read_list_begin()?;
                                            let mut val: ::std::vec::Vec<PrivilegeGrantInfo> =
                                                ::std::vec::Vec::with_capacity(list_ident.size);
                                            for i in 0..list_ident.size {
                                                val.as_mut_ptr().offset(i as isize).write(
                                                    ::pilota::thrift::Message::decode(__protocol)?,
                                                );
                                            }
                                            val.set_len(list_ident.size);
                                            __protocol.read_list_end()?;
                                            val
                                        });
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
                                        val.insert(__protocol.read_faststr()?, unsafe {
                                            let list_ident = __protocol.read_list_begin()?;
                                            let mut val: ::std::vec::Vec<PrivilegeGrantInfo> =
                                                ::std::vec::Vec::with_capacity(list_ident.size);
                                            for i in 0..list_ident.size {
                                                val.as_mut_ptr().offset(i as isize).write(
                                                    ::pilota::thrift::Message::decode(__protocol)?,
                                                );
                                            }
                                            val.set_len(list_ident.size);
                                            __protocol.read_list_end()?;
                                            val
                                        });
                                    }
                                    __protocol.read_map_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_3 = ::std::option::Option::Some({
                                    let map_ident = __protocol.read_map_begin()?;
                                    let mut val = ::pilota::AHashMap::with_capacity(map_ident.size);
                                    for _ in 0..map_ident.size {
                                        val.insert(__protocol.read_faststr()?, unsafe {
                                            let list_ident = __protocol.read_list_begin()?;
                                            let mut val: ::std::vec::Vec<PrivilegeGrantInfo> =
                                                ::std::vec::Vec::with_capacity(list_ident.size);
                                            for i in 0..list_ident.size {
                                                val.as_mut_ptr().offset(i as isize).write(
                                                    ::pilota::thrift::Message::decode(__protocol)?,
                                                );
                                            }
                                            val.set_len(list_ident.size);
                                            __protocol.read_list_end()?;
                                            val
                                        });
                                    }
                                    __protocol.read_map_end()?;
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
                            "decode struct `PrincipalPrivilegeSet` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    user_privileges: var_1,
                    group_privileges: var_2,
                    role_privileges: var_3,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier {
                    name: "PrincipalPrivilegeSet",
                }) + self.user_privileges.as_ref().map_or(0, |value| {
                    __protocol.map_field_len(
                        ::std::option::Option::Some(1),
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        value,
                        |__protocol, key| __protocol.faststr_len(key),
                        |__protocol, val| {
                            __protocol.list_len(
                                ::pilota::thrift::TType::Struct,
                                val,
                                |__protocol, el| __protocol.struct_len(el),
                            )
                        },
                    )
                }) + self.group_privileges.as_ref().map_or(0, |value| {
                    __protocol.map_field_len(
                        ::std::option::Option::Some(2),
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        value,
                        |__protocol, key| __protocol.faststr_len(key),
                        |__protocol, val| {
                            __protocol.list_len(
                                ::pilota::thrift::TType::Struct,
                                val,
                                |__protocol, el| __protocol.struct_len(el),
                            )
                        },
                    )
                }) + self.role_privileges.as_ref().map_or(0, |value| {
                    __protocol.map_field_len(
                        ::std::option::Option::Some(3),
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::List,
                        value,
                        |__protocol, key| __protocol.faststr_len(key),
                        |__protocol, val| {
                            __protocol.list_len(
                                ::pilota::thrift::TType::Struct,
                                val,
                                |__protocol, el| __protocol.struct_len(el),
                            )
                        },
                    )
                }) + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        impl ::std::default::Default for Table {
            fn default() -> Self {
                Table {
                    table_name: ::std::default::Default::default(),
                    db_name: ::std::default::Default::default(),
                    owner: ::std::default::Default::default(),
                    create_time: ::std::default::Default::default(),
                    last_access_time: ::std::default::Default::default(),
                    retention: ::std::default::Default::default(),
                    sd: ::std::default::Default::default(),
                    partition_keys: ::std::default::Default::default(),
                    parameters: ::std::default::Default::default(),
                    view_original_text: ::std::default::Default::default(),
                    view_expanded_text: ::std::default::Default::default(),
                    table_type: ::std::default::Default::default(),
                    privileges: ::std::default::Default::default(),
                    temporary: ::std::option::Option::Some(false),
                    rewrite_enabled: ::std::default::Default::default(),
                    creation_metadata: ::std::default::Default::default(),
                    cat_name: ::std::default::Default::default(),
                    owner_type: ::std::option::Option::Some(PrincipalType::USER),
                }
            }
        }
        #[derive(Debug, Clone, PartialEq)]
        pub struct Table {
            pub table_name: ::std::option::Option<::pilota::FastStr>,

            pub db_name: ::std::option::Option<::pilota::FastStr>,

            pub owner: ::std::option::Option<::pilota::FastStr>,

            pub create_time: ::std::option::Option<i32>,

            pub last_access_time: ::std::option::Option<i32>,

            pub retention: ::std::option::Option<i32>,

            pub sd: ::std::option::Option<StorageDescriptor>,

            pub partition_keys: ::std::option::Option<::std::vec::Vec<FieldSchema>>,

            pub parameters:
                ::std::option::Option<::pilota::AHashMap<::pilota::FastStr, ::pilota::FastStr>>,

            pub view_original_text: ::std::option::Option<::pilota::FastStr>,

            pub view_expanded_text: ::std::option::Option<::pilota::FastStr>,

            pub table_type: ::std::option::Option<::pilota::FastStr>,

            pub privileges: ::std::option::Option<PrincipalPrivilegeSet>,

            pub temporary: ::std::option::Option<bool>,

            pub rewrite_enabled: ::std::option::Option<bool>,

            pub creation_metadata: ::std::option::Option<CreationMetadata>,

            pub cat_name: ::std::option::Option<::pilota::FastStr>,

            pub owner_type: ::std::option::Option<PrincipalType>,
        }
        impl ::pilota::thrift::Message for Table {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Table" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.table_name.as_ref() {
                    __protocol.write_faststr_field(1, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.db_name.as_ref() {
                    __protocol.write_faststr_field(2, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.owner.as_ref() {
                    __protocol.write_faststr_field(3, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.create_time.as_ref() {
                    __protocol.write_i32_field(4, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.last_access_time.as_ref() {
                    __protocol.write_i32_field(5, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.retention.as_ref() {
                    __protocol.write_i32_field(6, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.sd.as_ref() {
                    __protocol.write_struct_field(7, value, ::pilota::thrift::TType::Struct)?;
                }
                if let ::std::option::Option::Some(value) = self.partition_keys.as_ref() {
                    __protocol.write_list_field(
                        8,
                        ::pilota::thrift::TType::Struct,
                        &value,
                        |__protocol, val| {
                            __protocol.write_struct(val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.parameters.as_ref() {
                    __protocol.write_map_field(
                        9,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.view_original_text.as_ref() {
                    __protocol.write_faststr_field(10, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.view_expanded_text.as_ref() {
                    __protocol.write_faststr_field(11, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.table_type.as_ref() {
                    __protocol.write_faststr_field(12, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.privileges.as_ref() {
                    __protocol.write_struct_field(13, value, ::pilota::thrift::TType::Struct)?;
                }
                if let ::std::option::Option::Some(value) = self.temporary.as_ref() {
                    __protocol.write_bool_field(14, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.rewrite_enabled.as_ref() {
                    __protocol.write_bool_field(15, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.creation_metadata.as_ref() {
                    __protocol.write_struct_field(16, value, ::pilota::thrift::TType::Struct)?;
                }
                if let ::std::option::Option::Some(value) = self.cat_name.as_ref() {
                    __protocol.write_faststr_field(17, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.owner_type.as_ref() {
                    __protocol.write_i32_field(18, (value).inner())?;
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
                let mut var_14 = ::std::option::Option::Some(false);
                let mut var_15 = ::std::option::Option::None;
                let mut var_16 = ::std::option::Option::None;
                let mut var_17 = ::std::option::Option::None;
                let mut var_18 = ::std::option::Option::Some(PrincipalType::USER);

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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_4 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(6)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_6 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(7)
                                if field_ident.field_type == ::pilota::thrift::TType::Struct =>
                            {
                                var_7 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(8)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_8 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<FieldSchema> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(::pilota::thrift::Message::decode(__protocol)?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(9)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_9 = ::std::option::Option::Some({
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
                            ::std::option::Option::Some(10)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_10 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(11)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_11 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(12)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_12 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(13)
                                if field_ident.field_type == ::pilota::thrift::TType::Struct =>
                            {
                                var_13 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(14)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_14 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(15)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_15 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(16)
                                if field_ident.field_type == ::pilota::thrift::TType::Struct =>
                            {
                                var_16 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(17)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_17 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(18)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_18 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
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
                            "decode struct `Table` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    table_name: var_1,
                    db_name: var_2,
                    owner: var_3,
                    create_time: var_4,
                    last_access_time: var_5,
                    retention: var_6,
                    sd: var_7,
                    partition_keys: var_8,
                    parameters: var_9,
                    view_original_text: var_10,
                    view_expanded_text: var_11,
                    table_type: var_12,
                    privileges: var_13,
                    temporary: var_14,
                    rewrite_enabled: var_15,
                    creation_metadata: var_16,
                    cat_name: var_17,
                    owner_type: var_18,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Table" })
                    + self.table_name.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(1), value)
                    })
                    + self.db_name.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(2), value)
                    })
                    + self.owner.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(3), value)
                    })
                    + self.create_time.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(4), *value)
                    })
                    + self.last_access_time.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(5), *value)
                    })
                    + self.retention.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(6), *value)
                    })
                    + self.sd.as_ref().map_or(0, |value| {
                        __protocol.struct_field_len(::std::option::Option::Some(7), value)
                    })
                    + self.partition_keys.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(8),
                            ::pilota::thrift::TType::Struct,
                            value,
                            |__protocol, el| __protocol.struct_len(el),
                        )
                    })
                    + self.parameters.as_ref().map_or(0, |value| {
                        __protocol.map_field_len(
                            ::std::option::Option::Some(9),
                            ::pilota::thrift::TType::Binary,
                            ::pilota::thrift::TType::Binary,
                            value,
                            |__protocol, key| __protocol.faststr_len(key),
                            |__protocol, val| __protocol.faststr_len(val),
                        )
                    })
                    + self.view_original_text.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(10), value)
                    })
                    + self.view_expanded_text.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(11), value)
                    })
                    + self.table_type.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(12), value)
                    })
                    + self.privileges.as_ref().map_or(0, |value| {
                        __protocol.struct_field_len(::std::option::Option::Some(13), value)
                    })
                    + self.temporary.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(14), *value)
                    })
                    + self.rewrite_enabled.as_ref().map_or(0, |value| {
                        __protocol.bool_field_len(::std::option::Option::Some(15), *value)
                    })
                    + self.creation_metadata.as_ref().map_or(0, |value| {
                        __protocol.struct_field_len(::std::option::Option::Some(16), value)
                    })
                    + self.cat_name.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(17), value)
                    })
                    + self.owner_type.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(18), (value).inner())
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq)]
        pub struct PrivilegeGrantInfo {
            pub privilege: ::std::option::Option<::pilota::FastStr>,

            pub create_time: ::std::option::Option<i32>,

            pub grantor: ::std::option::Option<::pilota::FastStr>,

            pub grantor_type: ::std::option::Option<PrincipalType>,

            pub grant_option: ::std::option::Option<bool>,
        }
        impl ::pilota::thrift::Message for PrivilegeGrantInfo {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier {
                    name: "PrivilegeGrantInfo",
                };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.privilege.as_ref() {
                    __protocol.write_faststr_field(1, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.create_time.as_ref() {
                    __protocol.write_i32_field(2, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.grantor.as_ref() {
                    __protocol.write_faststr_field(3, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.grantor_type.as_ref() {
                    __protocol.write_i32_field(4, (value).inner())?;
                }
                if let ::std::option::Option::Some(value) = self.grant_option.as_ref() {
                    __protocol.write_bool_field(5, *value)?;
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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_4 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_bool()?);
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
                            "decode struct `PrivilegeGrantInfo` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    privilege: var_1,
                    create_time: var_2,
                    grantor: var_3,
                    grantor_type: var_4,
                    grant_option: var_5,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier {
                    name: "PrivilegeGrantInfo",
                }) + self.privilege.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(1), value)
                }) + self.create_time.as_ref().map_or(0, |value| {
                    __protocol.i32_field_len(::std::option::Option::Some(2), *value)
                }) + self.grantor.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(3), value)
                }) + self.grantor_type.as_ref().map_or(0, |value| {
                    __protocol.i32_field_len(::std::option::Option::Some(4), (value).inner())
                }) + self.grant_option.as_ref().map_or(0, |value| {
                    __protocol.bool_field_len(::std::option::Option::Some(5), *value)
                }) + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct StorageDescriptor {
            pub cols: ::std::option::Option<::std::vec::Vec<FieldSchema>>,

            pub location: ::std::option::Option<::pilota::FastStr>,

            pub input_format: ::std::option::Option<::pilota::FastStr>,

            pub output_format: ::std::option::Option<::pilota::FastStr>,

            pub compressed: ::std::option::Option<bool>,

            pub num_buckets: ::std::option::Option<i32>,

            pub serde_info: ::std::option::Option<SerDeInfo>,

            pub bucket_cols: ::std::option::Option<::std::vec::Vec<::pilota::FastStr>>,

            pub sort_cols: ::std::option::Option<::std::vec::Vec<Order>>,

            pub parameters:
                ::std::option::Option<::pilota::AHashMap<::pilota::FastStr, ::pilota::FastStr>>,

            pub skewed_info: ::std::option::Option<SkewedInfo>,

            pub stored_as_sub_directories: ::std::option::Option<bool>,
        }
        impl ::pilota::thrift::Message for StorageDescriptor {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier {
                    name: "StorageDescriptor",
                };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.cols.as_ref() {
                    __protocol.write_list_field(
                        1,
                        ::pilota::thrift::TType::Struct,
                        &value,
                        |__protocol, val| {
                            __protocol.write_struct(val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.location.as_ref() {
                    __protocol.write_faststr_field(2, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.input_format.as_ref() {
                    __protocol.write_faststr_field(3, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.output_format.as_ref() {
                    __protocol.write_faststr_field(4, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.compressed.as_ref() {
                    __protocol.write_bool_field(5, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.num_buckets.as_ref() {
                    __protocol.write_i32_field(6, *value)?;
                }
                if let ::std::option::Option::Some(value) = self.serde_info.as_ref() {
                    __protocol.write_struct_field(7, value, ::pilota::thrift::TType::Struct)?;
                }
                if let ::std::option::Option::Some(value) = self.bucket_cols.as_ref() {
                    __protocol.write_list_field(
                        8,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.sort_cols.as_ref() {
                    __protocol.write_list_field(
                        9,
                        ::pilota::thrift::TType::Struct,
                        &value,
                        |__protocol, val| {
                            __protocol.write_struct(val)?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.parameters.as_ref() {
                    __protocol.write_map_field(
                        10,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.skewed_info.as_ref() {
                    __protocol.write_struct_field(11, value, ::pilota::thrift::TType::Struct)?;
                }
                if let ::std::option::Option::Some(value) = self.stored_as_sub_directories.as_ref()
                {
                    __protocol.write_bool_field(12, *value)?;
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
                                    let mut val: ::std::vec::Vec<FieldSchema> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(::pilota::thrift::Message::decode(__protocol)?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_4 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_bool()?);
                            }
                            ::std::option::Option::Some(6)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_6 = ::std::option::Option::Some(__protocol.read_i32()?);
                            }
                            ::std::option::Option::Some(7)
                                if field_ident.field_type == ::pilota::thrift::TType::Struct =>
                            {
                                var_7 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(8)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_8 = ::std::option::Option::Some(unsafe {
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
                            ::std::option::Option::Some(9)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_9 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<Order> =
                                        ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr()
                                            .offset(i as isize)
                                            .write(::pilota::thrift::Message::decode(__protocol)?);
                                    }
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(10)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_10 = ::std::option::Option::Some({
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
                            ::std::option::Option::Some(11)
                                if field_ident.field_type == ::pilota::thrift::TType::Struct =>
                            {
                                var_11 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
                            }
                            ::std::option::Option::Some(12)
                                if field_ident.field_type == ::pilota::thrift::TType::Bool =>
                            {
                                var_12 = ::std::option::Option::Some(__protocol.read_bool()?);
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
                            "decode struct `StorageDescriptor` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    cols: var_1,
                    location: var_2,
                    input_format: var_3,
                    output_format: var_4,
                    compressed: var_5,
                    num_buckets: var_6,
                    serde_info: var_7,
                    bucket_cols: var_8,
                    sort_cols: var_9,
                    parameters: var_10,
                    skewed_info: var_11,
                    stored_as_sub_directories: var_12,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier {
                    name: "StorageDescriptor",
                }) + self.cols.as_ref().map_or(0, |value| {
                    __protocol.list_field_len(
                        ::std::option::Option::Some(1),
                        ::pilota::thrift::TType::Struct,
                        value,
                        |__protocol, el| __protocol.struct_len(el),
                    )
                }) + self.location.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(2), value)
                }) + self.input_format.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(3), value)
                }) + self.output_format.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(4), value)
                }) + self.compressed.as_ref().map_or(0, |value| {
                    __protocol.bool_field_len(::std::option::Option::Some(5), *value)
                }) + self.num_buckets.as_ref().map_or(0, |value| {
                    __protocol.i32_field_len(::std::option::Option::Some(6), *value)
                }) + self.serde_info.as_ref().map_or(0, |value| {
                    __protocol.struct_field_len(::std::option::Option::Some(7), value)
                }) + self.bucket_cols.as_ref().map_or(0, |value| {
                    __protocol.list_field_len(
                        ::std::option::Option::Some(8),
                        ::pilota::thrift::TType::Binary,
                        value,
                        |__protocol, el| __protocol.faststr_len(el),
                    )
                }) + self.sort_cols.as_ref().map_or(0, |value| {
                    __protocol.list_field_len(
                        ::std::option::Option::Some(9),
                        ::pilota::thrift::TType::Struct,
                        value,
                        |__protocol, el| __protocol.struct_len(el),
                    )
                }) + self.parameters.as_ref().map_or(0, |value| {
                    __protocol.map_field_len(
                        ::std::option::Option::Some(10),
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::Binary,
                        value,
                        |__protocol, key| __protocol.faststr_len(key),
                        |__protocol, val| __protocol.faststr_len(val),
                    )
                }) + self.skewed_info.as_ref().map_or(0, |value| {
                    __protocol.struct_field_len(::std::option::Option::Some(11), value)
                }) + self.stored_as_sub_directories.as_ref().map_or(0, |value| {
                    __protocol.bool_field_len(::std::option::Option::Some(12), *value)
                }) + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct CreationMetadata {
            pub cat_name: ::pilota::FastStr,

            pub db_name: ::pilota::FastStr,

            pub tbl_name: ::pilota::FastStr,

            pub tables_used: ::pilota::AHashSet<::pilota::FastStr>,

            pub valid_txn_list: ::std::option::Option<::pilota::FastStr>,
        }
        impl ::pilota::thrift::Message for CreationMetadata {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier {
                    name: "CreationMetadata",
                };

                __protocol.write_struct_begin(&struct_ident)?;
                __protocol.write_faststr_field(1, (&self.cat_name).clone())?;
                __protocol.write_faststr_field(2, (&self.db_name).clone())?;
                __protocol.write_faststr_field(3, (&self.tbl_name).clone())?;
                __protocol.write_set_field(
                    4,
                    ::pilota::thrift::TType::Binary,
                    &&self.tables_used,
                    |__protocol, val| {
                        __protocol.write_faststr((val).clone())?;
                        ::std::result::Result::Ok(())
                    },
                )?;
                if let ::std::option::Option::Some(value) = self.valid_txn_list.as_ref() {
                    __protocol.write_faststr_field(5, (value).clone())?;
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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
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
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_faststr()?);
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
                            "decode struct `CreationMetadata` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let ::std::option::Option::Some(var_1) = var_1 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field cat_name is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_2) = var_2 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field db_name is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_3) = var_3 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field tbl_name is required".to_string(),
                    ));
                };
                let ::std::option::Option::Some(var_4) = var_4 else {
                    return ::std::result::Result::Err(::pilota::thrift::new_protocol_exception(
                        ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                        "field tables_used is required".to_string(),
                    ));
                };

                let data = Self {
                    cat_name: var_1,
                    db_name: var_2,
                    tbl_name: var_3,
                    tables_used: var_4,
                    valid_txn_list: var_5,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier {
                    name: "CreationMetadata",
                }) + __protocol.faststr_field_len(::std::option::Option::Some(1), &self.cat_name)
                    + __protocol.faststr_field_len(::std::option::Option::Some(2), &self.db_name)
                    + __protocol.faststr_field_len(::std::option::Option::Some(3), &self.tbl_name)
                    + __protocol.set_field_len(
                        ::std::option::Option::Some(4),
                        ::pilota::thrift::TType::Binary,
                        &self.tables_used,
                        |__protocol, el| __protocol.faststr_len(el),
                    )
                    + self.valid_txn_list.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(5), value)
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq)]
        pub struct FieldSchema {
            pub name: ::std::option::Option<::pilota::FastStr>,

            pub r#type: ::std::option::Option<::pilota::FastStr>,

            pub comment: ::std::option::Option<::pilota::FastStr>,
        }
        impl ::pilota::thrift::Message for FieldSchema {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier {
                    name: "FieldSchema",
                };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.name.as_ref() {
                    __protocol.write_faststr_field(1, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.r#type.as_ref() {
                    __protocol.write_faststr_field(2, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.comment.as_ref() {
                    __protocol.write_faststr_field(3, (value).clone())?;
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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_3 = ::std::option::Option::Some(__protocol.read_faststr()?);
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
                            "decode struct `FieldSchema` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    name: var_1,
                    r#type: var_2,
                    comment: var_3,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier {
                    name: "FieldSchema",
                }) + self.name.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(1), value)
                }) + self.r#type.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(2), value)
                }) + self.comment.as_ref().map_or(0, |value| {
                    __protocol.faststr_field_len(::std::option::Option::Some(3), value)
                }) + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct SerDeInfo {
            pub name: ::std::option::Option<::pilota::FastStr>,

            pub serialization_lib: ::std::option::Option<::pilota::FastStr>,

            pub parameters:
                ::std::option::Option<::pilota::AHashMap<::pilota::FastStr, ::pilota::FastStr>>,

            pub description: ::std::option::Option<::pilota::FastStr>,

            pub serializer_class: ::std::option::Option<::pilota::FastStr>,

            pub deserializer_class: ::std::option::Option<::pilota::FastStr>,

            pub serde_type: ::std::option::Option<SerdeType>,
        }
        impl ::pilota::thrift::Message for SerDeInfo {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "SerDeInfo" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.name.as_ref() {
                    __protocol.write_faststr_field(1, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.serialization_lib.as_ref() {
                    __protocol.write_faststr_field(2, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.parameters.as_ref() {
                    __protocol.write_map_field(
                        3,
                        ::pilota::thrift::TType::Binary,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, key| {
                            __protocol.write_faststr((key).clone())?;
                            ::std::result::Result::Ok(())
                        },
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.description.as_ref() {
                    __protocol.write_faststr_field(4, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.serializer_class.as_ref() {
                    __protocol.write_faststr_field(5, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.deserializer_class.as_ref() {
                    __protocol.write_faststr_field(6, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.serde_type.as_ref() {
                    __protocol.write_i32_field(7, (value).inner())?;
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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_3 = ::std::option::Option::Some({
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
                            ::std::option::Option::Some(4)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_4 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(5)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_5 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(6)
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_6 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(7)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_7 = ::std::option::Option::Some(
                                    ::pilota::thrift::Message::decode(__protocol)?,
                                );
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
                            "decode struct `SerDeInfo` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    name: var_1,
                    serialization_lib: var_2,
                    parameters: var_3,
                    description: var_4,
                    serializer_class: var_5,
                    deserializer_class: var_6,
                    serde_type: var_7,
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
                __protocol
                    .struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "SerDeInfo" })
                    + self.name.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(1), value)
                    })
                    + self.serialization_lib.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(2), value)
                    })
                    + self.parameters.as_ref().map_or(0, |value| {
                        __protocol.map_field_len(
                            ::std::option::Option::Some(3),
                            ::pilota::thrift::TType::Binary,
                            ::pilota::thrift::TType::Binary,
                            value,
                            |__protocol, key| __protocol.faststr_len(key),
                            |__protocol, val| __protocol.faststr_len(val),
                        )
                    })
                    + self.description.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(4), value)
                    })
                    + self.serializer_class.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(5), value)
                    })
                    + self.deserializer_class.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(6), value)
                    })
                    + self.serde_type.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(7), (value).inner())
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq, Copy)]
        #[repr(transparent)]
        pub struct SerdeType(i32);

        impl SerdeType {
            pub const HIVE: Self = Self(1);
            pub const SCHEMA_REGISTRY: Self = Self(2);

            pub fn inner(&self) -> i32 {
                self.0
            }

            pub fn to_string(&self) -> ::std::string::String {
                match self {
                    Self(1) => ::std::string::String::from("HIVE"),
                    Self(2) => ::std::string::String::from("SCHEMA_REGISTRY"),
                    Self(val) => val.to_string(),
                }
            }

            pub fn try_from_i32(value: i32) -> ::std::option::Option<Self> {
                match value {
                    1 => ::std::option::Option::Some(Self::HIVE),
                    2 => ::std::option::Option::Some(Self::SCHEMA_REGISTRY),
                    _ => ::std::option::Option::None,
                }
            }
        }

        impl ::std::convert::From<i32> for SerdeType {
            fn from(value: i32) -> Self {
                Self(value)
            }
        }

        impl ::std::convert::From<SerdeType> for i32 {
            fn from(value: SerdeType) -> i32 {
                value.0
            }
        }

        impl ::pilota::thrift::Message for SerdeType {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                __protocol.write_i32(self.inner())?;
                ::std::result::Result::Ok(())
            }

            fn decode<T: ::pilota::thrift::TInputProtocol>(
                __protocol: &mut T,
            ) -> ::std::result::Result<Self, ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::{Buf, thrift::TLengthProtocolExt};
                let value = __protocol.read_i32()?;
                ::std::result::Result::Ok(::std::convert::TryFrom::try_from(value).map_err(
                    |err| {
                        ::pilota::thrift::new_protocol_exception(
                            ::pilota::thrift::ProtocolExceptionKind::InvalidData,
                            format!("invalid enum value for SerdeType, value: {}", value),
                        )
                    },
                )?)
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
                __protocol.i32_len(self.inner())
            }
        }
        #[derive(PartialOrd, Hash, Eq, Ord, Debug, Default, Clone, PartialEq)]
        pub struct Order {
            pub col: ::std::option::Option<::pilota::FastStr>,

            pub order: ::std::option::Option<i32>,
        }
        impl ::pilota::thrift::Message for Order {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "Order" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.col.as_ref() {
                    __protocol.write_faststr_field(1, (value).clone())?;
                }
                if let ::std::option::Option::Some(value) = self.order.as_ref() {
                    __protocol.write_i32_field(2, *value)?;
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
                                if field_ident.field_type == ::pilota::thrift::TType::Binary =>
                            {
                                var_1 = ::std::option::Option::Some(__protocol.read_faststr()?);
                            }
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::I32 =>
                            {
                                var_2 = ::std::option::Option::Some(__protocol.read_i32()?);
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
                            "decode struct `Order` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    col: var_1,
                    order: var_2,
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
                __protocol.struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "Order" })
                    + self.col.as_ref().map_or(0, |value| {
                        __protocol.faststr_field_len(::std::option::Option::Some(1), value)
                    })
                    + self.order.as_ref().map_or(0, |value| {
                        __protocol.i32_field_len(::std::option::Option::Some(2), *value)
                    })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
        #[derive(Debug, Default, Clone, PartialEq)]
        pub struct SkewedInfo {
            pub skewed_col_names: ::std::option::Option<::std::vec::Vec<::pilota::FastStr>>,

            pub skewed_col_values:
                ::std::option::Option<::std::vec::Vec<::std::vec::Vec<::pilota::FastStr>>>,

            pub skewed_col_value_location_maps: ::std::option::Option<
                ::pilota::AHashMap<::std::vec::Vec<::pilota::FastStr>, ::pilota::FastStr>,
            >,
        }
        impl ::pilota::thrift::Message for SkewedInfo {
            fn encode<T: ::pilota::thrift::TOutputProtocol>(
                &self,
                __protocol: &mut T,
            ) -> ::std::result::Result<(), ::pilota::thrift::ThriftException> {
                #[allow(unused_imports)]
                use ::pilota::thrift::TOutputProtocolExt;
                let struct_ident = ::pilota::thrift::TStructIdentifier { name: "SkewedInfo" };

                __protocol.write_struct_begin(&struct_ident)?;
                if let ::std::option::Option::Some(value) = self.skewed_col_names.as_ref() {
                    __protocol.write_list_field(
                        1,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, val| {
                            __protocol.write_faststr((val).clone())?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) = self.skewed_col_values.as_ref() {
                    __protocol.write_list_field(
                        2,
                        ::pilota::thrift::TType::List,
                        &value,
                        |__protocol, val| {
                            __protocol.write_list(
                                ::pilota::thrift::TType::Binary,
                                &val,
                                |__protocol, val| {
                                    __protocol.write_faststr((val).clone())?;
                                    ::std::result::Result::Ok(())
                                },
                            )?;
                            ::std::result::Result::Ok(())
                        },
                    )?;
                }
                if let ::std::option::Option::Some(value) =
                    self.skewed_col_value_location_maps.as_ref()
                {
                    __protocol.write_map_field(
                        3,
                        ::pilota::thrift::TType::List,
                        ::pilota::thrift::TType::Binary,
                        &value,
                        |__protocol, key| {
                            __protocol.write_list(
                                ::pilota::thrift::TType::Binary,
                                &key,
                                |__protocol, val| {
                                    __protocol.write_faststr((val).clone())?;
                                    ::std::result::Result::Ok(())
                                },
                            )?;
                            ::std::result::Result::Ok(())
                        },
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
                            ::std::option::Option::Some(2)
                                if field_ident.field_type == ::pilota::thrift::TType::List =>
                            {
                                var_2 = ::std::option::Option::Some(unsafe {
                                    let list_ident = __protocol.read_list_begin()?;
                                    let mut val: ::std::vec::Vec<
                                        ::std::vec::Vec<::pilota::FastStr>,
                                    > = ::std::vec::Vec::with_capacity(list_ident.size);
                                    for i in 0..list_ident.size {
                                        val.as_mut_ptr().offset(i as isize).write(unsafe {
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
                                    val.set_len(list_ident.size);
                                    __protocol.read_list_end()?;
                                    val
                                });
                            }
                            ::std::option::Option::Some(3)
                                if field_ident.field_type == ::pilota::thrift::TType::Map =>
                            {
                                var_3 = ::std::option::Option::Some({
                                    let map_ident = __protocol.read_map_begin()?;
                                    let mut val = ::pilota::AHashMap::with_capacity(map_ident.size);
                                    for _ in 0..map_ident.size {
                                        val.insert(
                                            unsafe {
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
                                            },
                                            __protocol.read_faststr()?,
                                        );
                                    }
                                    __protocol.read_map_end()?;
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
                            "decode struct `SkewedInfo` field(#{}) failed, caused by: ",
                            field_id
                        ));
                    }
                    return ::std::result::Result::Err(err);
                };
                __protocol.read_struct_end()?;

                let data = Self {
                    skewed_col_names: var_1,
                    skewed_col_values: var_2,
                    skewed_col_value_location_maps: var_3,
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
                __protocol
                    .struct_begin_len(&::pilota::thrift::TStructIdentifier { name: "SkewedInfo" })
                    + self.skewed_col_names.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(1),
                            ::pilota::thrift::TType::Binary,
                            value,
                            |__protocol, el| __protocol.faststr_len(el),
                        )
                    })
                    + self.skewed_col_values.as_ref().map_or(0, |value| {
                        __protocol.list_field_len(
                            ::std::option::Option::Some(2),
                            ::pilota::thrift::TType::List,
                            value,
                            |__protocol, el| {
                                __protocol.list_len(
                                    ::pilota::thrift::TType::Binary,
                                    el,
                                    |__protocol, el| __protocol.faststr_len(el),
                                )
                            },
                        )
                    })
                    + self
                        .skewed_col_value_location_maps
                        .as_ref()
                        .map_or(0, |value| {
                            __protocol.map_field_len(
                                ::std::option::Option::Some(3),
                                ::pilota::thrift::TType::List,
                                ::pilota::thrift::TType::Binary,
                                value,
                                |__protocol, key| {
                                    __protocol.list_len(
                                        ::pilota::thrift::TType::Binary,
                                        key,
                                        |__protocol, el| __protocol.faststr_len(el),
                                    )
                                },
                                |__protocol, val| __protocol.faststr_len(val),
                            )
                        })
                    + __protocol.field_stop_len()
                    + __protocol.struct_end_len()
            }
        }
    }
}
