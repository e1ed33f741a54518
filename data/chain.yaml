# `size` scales a shop's demand. For the warehouse it scales the reserve that it keeps.
stores:
  - {store: "101", name: Alder Quay, kind: store, size: 1.25}
  - {store: "102", name: Foxglove Heights, kind: store, size: 1.0}
  - {store: "103", name: Tanner's Crossing, kind: store, size: 1.1}
  - {store: "104", name: Heron Lake, kind: store, size: 0.7}
  - {store: "105", name: Juniper Flats, kind: store, size: 0.85}
  - {store: "900", name: Kiln Road Warehouse, kind: warehouse, size: 1.5}

# `on_time` is the share of orders that arrive by the promised day, `days_late` the mean delay of
# the others, and `short` the share of lines that arrive incomplete. `slower_by` is how many
# days its lead time has lately grown. None of these is exported.
suppliers:
  - {supplier_id: IRV, name: Ironvale Tool Works, country: United States, lead_time_days: 7,
     email: orders@ironvale.example, phone: +1 555 0111, on_time: 0.97, days_late: 2, short: 0.01}
  - {supplier_id: PEL, name: Pellmore Coatings, country: United States, lead_time_days: 5,
     email: trade@pellmore.example, phone: +1 555 0124, on_time: 0.94, days_late: 2, short: 0.02}
  - {supplier_id: OAK, name: Oakhelm Hardware Supply, country: United States, lead_time_days: 4,
     email: sales@oakhelm.example, phone: +1 555 0137, on_time: 0.91, days_late: 3, short: 0.03}
  - {supplier_id: LUM, name: Lumenfjord Electrical, country: Canada, lead_time_days: 12,
     email: orders@lumenfjord.example, phone: +1 555 0142, on_time: 0.86, days_late: 4, short: 0.03}
  - {supplier_id: CIN, name: Cinderbrook Plumbing, country: Mexico, lead_time_days: 14,
     email: export@cinderbrook.example, phone: +1 555 0158, on_time: 0.8, days_late: 5, short: 0.05, slower_by: 5}
  - {supplier_id: STV, name: Stavemoor Timber, country: Canada, lead_time_days: 9,
     email: dispatch@stavemoor.example, phone: +1 555 0163, on_time: 0.73, days_late: 6, short: 0.08}
  - {supplier_id: FER, name: Fernwhistle Garden Products, country: United States, lead_time_days: 10,
     email: orders@fernwhistle.example, phone: +1 555 0179, on_time: 0.63, days_late: 8, short: 0.14}
  - {supplier_id: QUI, name: Quillon Smart Devices, country: Vietnam, lead_time_days: 28,
     email: accounts@quillon.example, phone: +1 555 0186, on_time: 0.45, days_late: 14, short: 0.12}
