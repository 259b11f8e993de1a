//! The plots of the manual.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

use crate::table;

/// A name, and its points.
pub(crate) type Series = (String, Vec<(f64, f64)>);

/// Ratios of swaps against seconds.
pub(crate) fn draw_ratios(path: &Path, series: &[Series]) -> Result<()> {
    let area = SVGBackend::new(path, (760, 440)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(44)
        .y_label_area_size(60)
        .build_cartesian_2d((1e-4..1e1).log_scale(), 0.7..1.8)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_label_formatter(&|&seconds| table::time(seconds))
        .x_desc("time")
        .y_desc("swaps, over the last bound")
        .draw()?;
    lines(&mut chart, series, 0, SeriesLabelPosition::UpperRight)?;
    Ok(area.present()?)
}

fn lines<'a, X: Ranged<ValueType = f64>, Y: Ranged<ValueType = f64>>(
    chart: &mut ChartContext<'a, SVGBackend<'a>, Cartesian2d<X, Y>>,
    series: &[Series],
    point_size: u32,
    legend: SeriesLabelPosition,
) -> Result<()> {
    let colours =
        [(0, 114, 178), (213, 94, 0), (0, 158, 115), (204, 121, 167), (230, 159, 0), (90, 90, 90)];
    for ((name, points), (r, g, b)) in series.iter().zip(colours) {
        let style = RGBColor(r, g, b).filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points.iter().copied(), style).point_size(point_size))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(legend)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(())
}
